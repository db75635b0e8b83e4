# frozen_string_literal: true

module CreatureCore
  module Takeover
    # Compares compiled methods, wherever they were compiled from.
    module Bytecode
      FORMAT = "YARVInstructionSequence/SimpleDataFormat"

      class << self
        # Either may be nil, for an attribute reader. Whatever cannot be read counts as different.
        def same?(one, other)
          return true unless one || other

          catch(:unreadable) { return alike?(without_location(one.to_a), without_location(other.to_a)) }
          false
        end

        private

        # Only a method with a block or a `rescue` has locations further in.
        def alike?(one, other)
          return true if one == other
          return false unless one.is_a?(Array) && other.is_a?(Array)
          return one.last == other.last if shortcut?(one) && shortcut?(other)
          return alike?(without_location(one), without_location(other)) if one.first == FORMAT && other.first == FORMAT

          one.size == other.size && one.each_index.all? { |index| alike?(one[index], other[index]) }
        end

        # An instruction that only speeds up a call. Ruby lists some under other names once C calls have been traced.
        def shortcut?(code)
          name, call = code
          code.size == 2 && name.is_a?(Symbol) && name.start_with?("opt_") && call.is_a?(Hash) && call.key?(:mid)
        end

        # Paths and lines come before the Symbol that names the kind of code, and instructions come last.
        def without_location(code)
          parts = code.drop_while { |part| !part.is_a?(Symbol) }
          body = parts.pop
          throw :unreadable unless body.is_a?(Array) && body.any?(Array)

          parts << body.grep(Array)
        end
      end
    end
  end
end
