# frozen_string_literal: true

module Lich
  module Common
    # What both games' `Creature` modules extend. Each names its registry in `instance_class`, and
    # the busy methods are native.
    module CreatureFacade
      def debug_on(level = :changes) = $creature_debug = level

      def configure(**options) = instance_class.configure(**options)

      def stats
        registry = instance_class
        figures = { instances: registry.size, max_size: registry.max_size, auto_register: registry.auto_register? }
        figures[:cleanup_max_age] = registry.cleanup_max_age if registry.respond_to?(:cleanup_max_age)
        figures
      end

      def clear = instance_class.clear

      def cleanup_old(max_age_seconds = 600) = instance_class.cleanup_old(max_age_seconds)

      def all = instance_class.all
    end
  end
end
