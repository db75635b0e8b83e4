# frozen_string_literal: true

module CreatureCore
  # Questions about a module's own methods.
  module MethodLookup
    @wrapped ||= {}

    class << self
      # The method inside each of the gem's wrappers, by the wrapper's original name.
      attr_reader :wrapped

      def defines?(owner, name) = owner.method_defined?(name) || owner.private_method_defined?(name)

      # The method as `owner` itself defines it, beneath anything prepended and any wrapper; or nil.
      def own(owner, name) = as_it_is(owner, name)&.then { |method| wrapped.fetch(method.original_name, method) }

      # The definition that a call on one of `user`'s instances reaches, or nil.
      def reached(user, name) = (own(user.instance_method(name).owner, name) if defines?(user, name))

      def as_it_is(owner, name)
        return unless defines?(owner, name)

        method = owner.instance_method(name)
        method = method.super_method until method.nil? || method.owner == owner
        method
      end

      # Equal for a method and all its aliases and copies. A method's `hash` goes by its body alone, and `==` does not.
      def definition(method) = [method.hash, method.original_name]

      def names(owner) = owner.instance_methods(false) + owner.private_instance_methods(false)

      # Asking about one name would give the answer for whatever is prepended.
      def visibility(owner, name)
        return :private if owner.private_method_defined?(name, false)

        owner.protected_method_defined?(name, false) ? :protected : :public
      end
    end
  end
end
