# frozen_string_literal: true

require_relative "change_hooks"
require_relative "method_lookup"

module CreatureCore
  # Tells the C which of a class's methods it may inline: those that nobody has overridden.
  module Overrides
    ACCESSORS = %w[ClassMethods#instances ClassMethods#room_roster].freeze
    STORAGE = %i[@instances @current_room_ids].freeze
    LOOKS = %i[values keys size length count empty? first last dup].freeze

    # For each of Native::METHODS, the definition that the C does the same as.
    @trusted ||= {}

    # The ids of the modules that the C's answers depend on. Ruby 3.1's WeakMap crashes once the heap is compacted.
    @consulted ||= {}

    class << self
      def trust(key, method)
        @trusted[key] = method
        Native.forget_classes
      end

      def distrust(keys)
        keys.each { |key| @trusted.delete(key) }
        Native.forget_classes
      end

      # True or false for each of Native::METHODS. A class that may have anything inlined is watched from then on.
      def inlinable(klass)
        return [] if @trusted.keys.none? { |key| reaches?(klass, key) }

        ChangeHooks.leading_ancestors(klass).each do |mod|
          @consulted[mod.__id__] = true
          ChangeHooks.watch(mod)
        end
        Native::METHODS.map { |key| reaches?(klass, key) }
      end

      # Whether the C will hear of every write to this class's Hash and Array, and so may keep an index of them.
      def may_index?(klass)
        ACCESSORS.all? { |key| reaches?(klass, key) } && ChangeHooks.leading_ancestors(klass).none? do |mod|
          MethodLookup.names(mod).filter_map { |name| MethodLookup.own(mod, name) }.any? { names_storage?(_1) }
        end
      end

      # Whether a method could write to Lich's Hash or Array without asking for it.
      def names_storage?(method)
        code = RubyVM::InstructionSequence.of(method)
        return reaches_storage?(code.to_a) if code

        !method.source_location.nil? && STORAGE.include?(:"@#{method.original_name.name.chomp("=")}") # an attribute
      end

      # Most changes are a script's own methods, and working the answers out again takes half a millisecond.
      def method_changed(owner, name)
        Native.forget_classes if @consulted.key?(owner.__id__) && (name.nil? || matters?(owner, name))
      end

      private

      def reaches_storage?(code)
        return STORAGE.include?(code) unless code.is_a?(Array)

        code.each_with_index.any? { |part, index| !only_looks?(part, code[index + 1]) && reaches_storage?(part) }
      end

      # Whether one instruction reads a variable, and the next only asks it for a copy or a count.
      def only_looks?(instruction, following)
        return false unless instruction.is_a?(Array) && instruction.first == :getinstancevariable

        (following in [_, { mid:, orig_argc: 0 }]) && LOOKS.include?(mid)
      end

      def matters?(owner, name)
        method = MethodLookup.own(owner, name)
        method.nil? || @trusted.each_value.any? { |trusted| trusted&.name == name } || names_storage?(method)
      end

      def reaches?(klass, key)
        trusted = @trusted[key] or return false
        MethodLookup.reached(klass, trusted.name) == trusted
      end
    end

    ChangeHooks.on_method(:overrides) { |owner, name| method_changed(owner, name) }
  end
end
