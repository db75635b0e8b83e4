# frozen_string_literal: true

# The ways that a script patches a method. Each counts its calls in `calls`, and returns a Proc that undoes it.
module ScriptPatches
  WAYS = %i[by_alias by_define_method by_prepend].freeze

  class << self
    attr_accessor :calls

    def by_alias(owner, name)
      earlier = :"before_the_patch_#{name}"
      owner.alias_method(earlier, name)
      owner.define_method(name) { |*given| ScriptPatches.count && send(earlier, *given) }
      -> { owner.alias_method(name, earlier) && owner.remove_method(earlier) }
    end

    def by_define_method(owner, name)
      earlier = owner.instance_method(name)
      owner.define_method(name) { |*given| ScriptPatches.count && earlier.bind_call(self, *given) }
      -> { owner.define_method(name, earlier) }
    end

    def by_prepend(owner, name)
      patch = Module.new { define_method(name) { |*given| ScriptPatches.count && super(*given) } }
      owner.prepend(patch)
      -> { patch.remove_method(name) }
    end

    def count = self.calls = calls.to_i + 1
  end
end
