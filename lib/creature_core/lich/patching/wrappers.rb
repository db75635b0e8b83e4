# frozen_string_literal: true

require_relative "definition"
require_relative "patch"

module CreatureCore
  # Puts wrappers in the place of methods. MethodLookup sees through them, so the takeover need not know.
  # Each keeps the method that it was made for, so a script may alias it or call it later. None is prepended, since
  # a script's alias chain would then loop. A wrapper has an arity of -1, but the method inside checks arguments.
  module Wrappers
    @made ||= {}
    @places ||= []
    @owners ||= []

    class << self
      # The modules that have ever had one.
      attr_reader :owners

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
        @owners |= places.map(&:first)
        wanted.each { |owner, name, kind| put(owner, name) { |inner| wrapper_for(inner, kind, &make) } }
        unwanted.each { |owner, name| put(owner, name, &:itself) }
      end

      # Whether that method is a wrapper that is not wanted there, such as a script's alias of one.
      def stray?(owner, name)
        MethodLookup.wrapper_name(MethodLookup.as_it_is(owner, name)) && !@places.include?([owner, name])
      end

      private

      def put(owner, name)
        inner = MethodLookup.own(owner, name)
        return if inner.nil? || owner.frozen?

        body = yield inner
        return if MethodLookup.wrapper_name(body) == MethodLookup.wrapper_name(MethodLookup.as_it_is(owner, name))

        Patch.new.define(owner, name, body)
      end

      def wrapper_for(inner, kind)
        @made[[inner, inner.name]] ||= begin
          name = :"#{inner.name} (wrapper #{@made.size})"
          holder = Module.new
          holder.define_method(name, yield(inner, kind))
          wrapper = holder.instance_method(name)
          MethodLookup.wrapped[name] = [inner, Definition.alias_of(wrapper)]
          wrapper
        end
      end
    end
  end
end
