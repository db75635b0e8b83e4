# frozen_string_literal: true

require_relative "patch"
require_relative "unit"
require_relative "watch"
require_relative "weak_set"

module CreatureCore
  # Tells the C code which of a class's methods it may inline: those that nobody has overridden.
  module Stock
    STORAGE_VARIABLES = Unit::STORAGE.grep(/\A@/).map(&:to_sym).freeze

    @blessed ||= Hash.new { |blessed, role| blessed[role] = [] }
    @hosts ||= WeakSet.new

    class << self
      def bless(role, method)
        @blessed[role] += [method]
        Native.drop_verdicts
      end

      def revoke(role, method)
        @blessed[role] = @blessed[role].reject { |blessed| blessed.equal?(method) }
        Native.drop_verdicts
      end

      def stock?(klass, role)
        name = role[/\S+\z/].to_sym
        return false if @blessed[role].empty? || !(klass.method_defined?(name) || klass.private_method_defined?(name))

        @blessed[role].include?(Patch.definition(klass.instance_method(name).owner, name))
      end

      # One bit for each of Native::ROLES. A class that may have anything inlined is watched from then on.
      def verdict(klass, object)
        return 0 if bits(klass).zero?

        @hosts.add(object) if klass.singleton_class? && stock?(klass, "instances")
        Watch.ancestors_of(klass)
        bits(klass)
      end

      # Every class that may have a native registry.
      def hosts = @hosts.to_a

      # A new method that reads Lich's storage variables must find the creatures there.
      def expose_storage_to(owner, name)
        method = Patch.definition(owner, name)
        code = method && RubyVM::InstructionSequence.of(method)
        return unless code&.to_a&.flatten&.intersect?(STORAGE_VARIABLES)

        hosts.each { |host| Native.hand_to_ruby(host) if host.is_a?(owner) }
      end

      private

      def bits(klass)
        Native::ROLES.each_with_index.sum { |role, bit| stock?(klass, role) ? 1 << bit : 0 }
      end
    end

    Watch.on_method(:stock) do |owner, name|
      Native.drop_verdicts
      Stock.expose_storage_to(owner, name) if name && !Rewiring.underway?
    end
  end
end
