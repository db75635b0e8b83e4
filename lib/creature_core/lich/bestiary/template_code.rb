# frozen_string_literal: true

require_relative "../lich_api/method_ref"
require_relative "../patching/change_hooks"
require_relative "../patching/definition"
require_relative "../patching/patch"

module CreatureCore
  module Bestiary
    # All the methods that run when a creature's template is looked up, loaded and built, as the takeover left them.
    class TemplateCode
      KEYS = %w[CreatureInstance#template CreatureTemplate.[] CreatureTemplate.load_all
                CreatureTemplate.load_template_data CreatureTemplate.fix_template_name CreatureTemplate#initialize
                CreatureTemplate#normalize_spells CreatureTemplate#parse_td SpecialAbility#initialize
                DefenseAttributes#initialize DefenseAttributes#parse_td Treasure#initialize Messaging#initialize
                Messaging#normalize PlaceholderTemplate#initialize].map { "Gemstone::#{_1}" }.freeze

      def initialize
        refs = KEYS.map { |key| LichAPI::MethodRef.new(key, :hit_points) }
        @methods = refs.to_h { |ref| [[ref.owner, ref.name], MethodLookup.own(ref.owner, ref.name)] }
        refs.select { |ref| ref.name == :initialize }.each do |ref|
          @methods[[ref.owner.singleton_class, :new]] = Class.instance_method(:new)
        end
      end

      def unchanged? = changed.empty?

      # The block runs when one of the methods has just been redefined, or when a module may be about to hide one.
      def on_change
        owners = @methods.keys.map(&:first).uniq
        owners.each { |owner| ChangeHooks.watch(owner) }
        ChangeHooks.on_method(:bestiary) { |owner, name| yield if @methods.key?([owner, name]) }
        ChangeHooks.before_new_ancestors(:bestiary) { |owner| yield if owners.include?(owner) }
      end

      # Ruby tells of a new method only once it is there, so the old ones are put back while the block runs.
      def as_it_was
        patch = Patch.new
        changed.each { |(owner, name), method| patch.define(owner, name, method) }
        yield
      ensure
        patch&.undo
      end

      private

      def changed
        @methods.reject do |(owner, name), method|
          reached = MethodLookup.reached(owner, name)
          reached && Definition.of(reached) == Definition.of(method)
        end
      end
    end
  end
end
