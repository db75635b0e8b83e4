# frozen_string_literal: true

module CreatureCore
  # Questions about a module's own methods.
  module MethodLookup
    @wrapped ||= {}

    class << self
      # [the method inside, an alias of the wrapper] for each of the gem's wrappers, by the wrapper's original name.
      attr_reader :wrapped

      # The key in `wrapped` for a wrapper, or for a script's alias of one; otherwise nil.
      def wrapper_name(method)
        return if wrapped.empty?
        return method.original_name if wrapped.key?(method.original_name)
        return if method.source_location || method.arity != -1

        wrapped.keys.find { |name| wrapped.fetch(name).last.hash == method.hash }
      end

      def defines?(owner, name) = owner.method_defined?(name) || owner.private_method_defined?(name)

      # The method as `owner` itself defines it, beneath anything prepended and any wrapper; or nil.
      def own(owner, name)
        method = as_it_is(owner, name) or return
        wrapped.dig(wrapper_name(method), 0) || method
      end

      # The definition that a call on one of `user`'s instances reaches, or nil.
      def reached(user, name)
        own(user.instance_method(name).owner, name) if defines?(user, name)
      end

      def as_it_is(owner, name)
        return unless defines?(owner, name)

        method = owner.instance_method(name)
        method = method.super_method until method.nil? || method.owner == owner
        method
      end

      def names(owner) = owner.instance_methods(false) + owner.private_instance_methods(false)

      # Asking about one name would give the answer for whatever is prepended.
      def visibility(owner, name)
        return :private if owner.private_method_defined?(name, false)

        owner.protected_method_defined?(name, false) ? :protected : :public
      end
    end
  end
end
