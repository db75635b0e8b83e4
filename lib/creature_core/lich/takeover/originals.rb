# frozen_string_literal: true

require_relative "../game"
require_relative "../patching/definition"
require_relative "../patching/method_lookup"
require_relative "../patching/patch"
require_relative "../patching/wrappers"

module CreatureCore
  module Takeover
    # A script that patches a method keeps a copy of the gem's C or wrapper, to call or to put back. Undoing a
    # takeover does not reach those copies, so this puts Lich's own method in the place of each.
    module Originals
      # For each module, Lich's methods by the definitions of the gem's that replaced them.
      @originals ||= {}

      class << self
        def remember(replacements)
          replacements.each do |owner, ours, lichs|
            Definition.all_of(ours).each { |definition| (@originals[owner] ||= {})[definition] = lichs }
          end
        end

        def restore_copies
          owners = @originals.keys | Wrappers.owners
          return if owners.empty?

          modules = owners | Game.classes
          modules.each { |mod| MethodLookup.names(mod).each { |name| restore(mod, name) } }
        end

        def restore(mod, name)
          method = MethodLookup.own(mod, name) or return
          lichs = original_of(mod, method) || (method if Wrappers.stray?(mod, name))
          PatchLock.change { Patch.new.define(mod, name, lichs) } if lichs && !mod.frozen?
        end

        private

        def original_of(mod, method)
          definition = Definition.of(method)
          mod.ancestors.filter_map { |ancestor| @originals.dig(ancestor, definition) }.first
        end
      end
    end
  end
end
