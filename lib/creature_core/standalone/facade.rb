# frozen_string_literal: true

module CreatureCore
  module Standalone
    # What both games' `Creature` modules have in Ruby. The busy methods are native.
    module Facade
      def debug_on(level = :changes) = $creature_debug = level

      def configure(**options) = host.configure(**options)

      def stats
        registry = host
        figures = { instances: registry.size, max_size: registry.max_size, auto_register: registry.auto_register? }
        figures[:cleanup_max_age] = registry.cleanup_max_age if Standalone.rules == :current
        figures
      end

      def clear = host.clear

      def cleanup_old(max_age_seconds = 600) = host.cleanup_old(max_age_seconds)

      def all = host.all
    end
  end
end
