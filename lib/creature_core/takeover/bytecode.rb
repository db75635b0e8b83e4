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

          first = one.to_a
          second = other.to_a
          catch(:unreadable) do
            # Only a method with a block or a `rescue` has locations further in.
            return without_location(first) == without_location(second) || essence(first) == essence(second)
          end
          false
        end

        private

        def essence(code)
          return code unless code.is_a?(Array)
          return code.last if shortcut?(code)
          return code unless code.any?(Array)

          (code.first == FORMAT ? without_location(code) : code).map { |part| essence(part) }
        end

        # An instruction that only speeds up a call. Ruby lists some under other names once C calls have been traced.
        def shortcut?(code)
          name, call = code
          code.size == 2 && name.is_a?(Symbol) && name.start_with?("opt_") && call.is_a?(Hash) && call.key?(:mid)
        end

        # Paths and lines come before the Symbol that names the kind of code, and instructions come last.
        def without_location(code)
          *signature, body = code.drop_while { |part| !part.is_a?(Symbol) }
          instructions = body.is_a?(Array) ? body.grep(Array) : []
          throw :unreadable if signature.empty? || instructions.empty?

          [*signature, instructions]
        end
      end
    end
  end
end
