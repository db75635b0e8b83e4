# frozen_string_literal: true

require_relative "../patching/method_lookup"
require_relative "../patching/patch_lock"

module CreatureCore
  # Only a character who fights needs these.
  module Bestiary
    autoload :LichsShelf, File.expand_path("../bestiary/lichs_shelf", __dir__)
    autoload :PendingTemplates, File.expand_path("../bestiary/pending_templates", __dir__)
  end

  module Takeover
    # Spares Lich's first template lookup from loading every file.
    class LazyBestiary
      LOADER = %w[Gemstone::CreatureTemplate.load_all Gemstone::CreatureTemplate.load_template_data].freeze

      # In bytecode: a class variable, a global, self.class or the class's own name.
      SHARED_STATE = /:@@|:setglobal|:class\b|:CreatureTemplate\b/

      # `templates` is Lich's CreatureTemplate, whose loader must be one that the gem knows.
      def initialize(templates)
        @templates = templates
        @owner = templates.singleton_class
        @load_all, @reader = %i[load_all load_template_data].map { |name| MethodLookup.own(@owner, name) }
      end

      def apply(patch)
        bestiary = self
        patch.define(@owner, :load_all, lambda do |*folder|
          bestiary.load_all(self, folder, caller_locations(1, 1)&.first&.base_label == "[]")
        end)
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

      def finish = (@pending.to_hash if @pending.equal?(stored))

      # Whether the templates now count as loaded. Lich's debug output is about the whole folder.
      def defer
        return false if $creature_debug || !builds_each_alone?

        folder = File.join(File.dirname(@load_all.source_location.first), "creatures")
        shelf = Bestiary::LichsShelf.new(folder, @templates)
        !shelf.empty? && PatchLock.change { @templates.class_variable_get(:@@loaded) || put_in_place(shelf) }
      end

      def put_in_place(shelf)
        return false unless Hash === stored && stored.empty? # rubocop:disable Style/CaseEquality -- asking it would fill it

        pending = Bestiary::PendingTemplates.new(shelf, stored) do |full|
          store(full) if pending.equal?(stored) && !@templates.frozen?
        end
        store(@pending = pending)
        @templates.class_variable_set(:@@loaded, true)
      end

      # A constructor that tells its class of each template, as for an index, needs all of them built.
      def builds_each_alone?
        constructor = RubyVM::InstructionSequence.of(@templates.instance_method(:initialize)).to_a
        MethodLookup.reached(@owner, :load_template_data) == @reader && @templates.method(:new).owner == Class &&
          !constructor.inspect.match?(SHARED_STATE)
      end
    end
  end
end
