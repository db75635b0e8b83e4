# frozen_string_literal: true

require_relative "method_lookup"
require_relative "patch_lock"

module CreatureCore
  # Changes to methods and constants that can be undone together.
  #
  # It writes into the method's own module and never prepends, so that a script which redefines or
  # aliases the method afterwards gets what it would without the gem.
  class Patch
    # [owner, the new body, the old one] for each method that it has replaced.
    attr_reader :replacements

    def initialize
      @reversals = []
      @replacements = []
    end

    # `body` is an UnboundMethod or a Proc. `visibility` is for a new method: one that is replaced keeps its own.
    def define(owner, name, body, visibility = :public)
      original = MethodLookup.own(owner, name)
      write(owner, name, body, original ? MethodLookup.visibility(owner, name) : visibility)
      ours = MethodLookup.own(owner, name)
      replacements << [owner, body, original] if original
      on_undo do
        # A script's later override stays. So does ours, in a module that has been frozen since.
        next if MethodLookup.own(owner, name) != ours || owner.frozen?

        original ? write(owner, name, original, MethodLookup.visibility(owner, name)) : owner.remove_method(name)
      end
    end

    # Copies all of a module's methods.
    def merge(owner, source)
      MethodLookup.names(source).each do |name|
        define(owner, name, source.instance_method(name), MethodLookup.visibility(source, name))
      end
    end

    def set_constant(owner, name, value)
      original = owner.const_get(name, false) if owner.const_defined?(name, false)
      PatchLock.quietly { owner.const_set(name, value) }
      on_undo do
        original ? PatchLock.quietly { owner.const_set(name, original) } : owner.send(:remove_const, name)
      end
    end

    def on_undo(&reversal) = @reversals << reversal

    # The last change is undone first.
    def undo
      @reversals.pop.call until @reversals.empty?
    end

    private

    def write(owner, name, body, visibility)
      PatchLock.quietly { owner.define_method(name, body) }
      owner.send(visibility, name) unless visibility == :public
    end
  end
end
