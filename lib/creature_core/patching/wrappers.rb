# frozen_string_literal: true

require_relative "patch"

module CreatureCore
  # Puts wrappers in the place of methods. MethodLookup sees through them, so the takeover need not know.
  # Each keeps the method that it was made for, so a script may alias it or call it later.
  module Wrappers
    @made ||= {}
    @places ||= []

    class << self
      # The module with the definition to wrap, or nil. A prepended one is passed over: its `super` leads here.
      def place_for(user, name)
        ancestors = ChangeHooks.leading_ancestors(user)
        prepended = ancestors.flat_map { |mod| mod.ancestors.take_while { _1 != mod } }
        (ancestors - prepended).find { |mod| MethodLookup.own(mod, name) }
      end

      # `wanted` has [owner, name, kind] for each. The block makes a wrapper's Proc from a method and its kind.
      def keep_only(wanted, &make)
        places = wanted.map { |owner, name, _| [owner, name] }
        unwanted = @places - places
        @places = places
        wanted.each { |owner, name, kind| put(owner, name) { |inner| wrapper_for(inner, kind, &make) } }
        unwanted.each { |owner, name| put(owner, name, &:itself) }
      end

      private

      def put(owner, name)
        inner = MethodLookup.own(owner, name)
        return if inner.nil? || owner.frozen?

        body = yield inner
        return if body.original_name == MethodLookup.as_it_is(owner, name).original_name

        Patch.new.define(owner, name, body)
      end

      def wrapper_for(inner, kind)
        @made[[inner, inner.name]] ||= begin
          name = :"#{inner.name} (wrapper #{@made.size})"
          MethodLookup.wrapped[name] = inner
          holder = Module.new
          holder.define_method(name, yield(inner, kind))
          holder.instance_method(name)
        end
      end
    end
  end
end
