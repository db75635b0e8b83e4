# frozen_string_literal: true

require_relative "pending_templates"
require_relative "../patching/method_lookup"
require_relative "../patching/overrides"
require_relative "../patching/patch_lock"
require_relative "template_code"
require_relative "template_files"

module CreatureCore
  module Bestiary
    # Spares Lich's first template lookup from building every template. The files are still read then.
    class LazyTemplates
      LOAD_ALL = "Gemstone::CreatureTemplate.load_all"

      # `templates` is Lich's CreatureTemplate. The gem must know every method in TemplateCode.
      def initialize(templates)
        @templates = templates
        @owner = templates.singleton_class
        @load_all = MethodLookup.own(@owner, :load_all)
      end

      def apply(patch)
        bestiary = self
        patch.define(@owner, :load_all, lambda do |*folder|
          bestiary.load_all(self, folder, caller_locations(1, 1)&.first&.base_label == "[]")
        end)
        Overrides.trust(LOAD_ALL, MethodLookup.own(@owner, :load_all))
        @code = TemplateCode.new
        patch.on_undo { finish }
      end

      def load_all(receiver, folder, for_lookup)
        return if for_lookup && folder.empty? && receiver.equal?(@templates) && defer

        finish
        @load_all.bind_call(receiver, *folder)
      end

      private

      def stored = @templates.class_variable_get(:@@templates)

      def store(templates) = @templates.class_variable_set(:@@templates, templates)

      def loaded? = @templates.class_variable_get(:@@loaded)

      # Whether the templates now count as loaded. Lich's debug output is about the whole folder.
      def defer
        return false if $creature_debug

        folder = File.join(File.dirname(@load_all.source_location.first), "creatures")
        files = TemplateFiles.new(folder, @templates)
        files.all_plain? && PatchLock.change { loaded? || put_in_place(files) }
      end

      def put_in_place(files)
        return false unless Hash === stored && stored.empty? # rubocop:disable Style/CaseEquality -- asking it would fill it

        @code.on_change { finish }
        return false unless @code.unchanged?

        pending = PendingTemplates.new(files, stored) do |full|
          store(full) if pending.equal?(stored) && !@templates.frozen?
        end
        @pending = pending
        store(pending)
        @templates.class_variable_set(:@@loaded, true)
      end

      # Lich built them all at the first lookup, so no later change to its code may show in one.
      def finish
        PatchLock.change do
          pending = @pending
          @pending = nil
          @code.as_it_was { pending.to_hash } if pending
        end
      end
    end
  end
end
