# frozen_string_literal: true

require_relative "rewiring"

module CreatureCore
  # Changes to methods and constants that can be undone together.
  #
  # It writes into the method's own module and never prepends, so that a script which redefines or
  # aliases the method afterwards gets what it would without the gem.
  class Patch
    # The method as `owner` itself defines it, beneath anything prepended; or nil.
    def self.definition(owner, name)
      return unless owner.method_defined?(name) || owner.private_method_defined?(name)

      method = owner.instance_method(name)
      method = method.super_method until method.nil? || method.owner == owner
      method
    end

    def initialize
      @reversals = []
    end

    # Puts a unit's native methods in place, and lets the C code inline them and their helpers.
    def install(members)
      members.each do |member|
        if member.replaced?
          method = member.native_method
          define(member.owner, member.name, method, hidden: method.owner.private_method_defined?(member.name))
        end
        bless(member.role, member.owner, member.name) if member.role
      end
    end

    # `body` is an UnboundMethod or a Proc. A method that is replaced keeps its visibility.
    def define(owner, name, body, hidden: false)
      original = Patch.definition(owner, name)
      hidden = owner.private_method_defined?(name, false) if original
      write(owner, name, body, hidden)
      ours = Patch.definition(owner, name)
      @reversals << lambda do
        next unless Patch.definition(owner, name) == ours # a script's later override stays

        original ? write(owner, name, original, hidden) : owner.remove_method(name)
      end
    end

    # Copies all of a module's methods.
    def merge(owner, source)
      source.instance_methods(false).each { |name| define(owner, name, source.instance_method(name)) }
      source.private_instance_methods(false).each do |name|
        define(owner, name, source.instance_method(name), hidden: true)
      end
    end

    def bless(role, owner, name)
      method = Patch.definition(owner, name)
      Stock.bless(role, method)
      @reversals << -> { Stock.revoke(role, method) }
    end

    def set_constant(owner, name, value)
      original = owner.const_get(name, false) if owner.const_defined?(name, false)
      Rewiring.quietly { owner.const_set(name, value) }
      @reversals << lambda do
        original ? Rewiring.quietly { owner.const_set(name, original) } : owner.send(:remove_const, name)
      end
    end

    def undo
      @reversals.pop.call until @reversals.empty?
    end

    private

    def write(owner, name, body, hidden)
      Rewiring.quietly { owner.define_method(name, body) }
      owner.send(:private, name) if hidden
    end
  end
end
