# frozen_string_literal: true

module CreatureCore
  # Questions about a module's own methods.
  module MethodLookup
    class << self
      def defines?(owner, name) = owner.method_defined?(name) || owner.private_method_defined?(name)

      # The method as `owner` itself defines it, beneath anything prepended; or nil.
      def own(owner, name)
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
