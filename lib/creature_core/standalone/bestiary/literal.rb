# frozen_string_literal: true

require "prism"

require_relative "../../lich/error"

module CreatureCore
  module Standalone
    # Reads Ruby that is nothing but a literal value, without running it.
    module Literal
      KEYWORDS = { nil_node: nil, true_node: true, false_node: false }.freeze
      DEEPEST = 100

      class << self
        def parse(ruby)
          result = Prism.parse(ruby)
          error = result.errors.first
          raise Error, "line #{error.location.start_line}: #{error.message}" if error

          last_value(result.value.statements, 0)
        end

        private

        def last_value(statements, depth) = statements&.body&.map { |node| value(node, depth) }&.last

        def value(node, depth)
          refuse(node, "nested too deeply") if depth > DEEPEST

          case node.type
          when :string_node then node.unescaped.dup
          when :symbol_node then node.unescaped.to_sym
          when :integer_node, :float_node then node.value
          else KEYWORDS.fetch(node.type) { compound(node, depth + 1) }
          end
        end

        def compound(node, depth)
          case node.type
          when :hash_node, :keyword_hash_node then node.elements.to_h { |pair| key_and_value(pair, depth) }
          when :array_node then node.elements.map { |element| value(element, depth) }
          when :range_node then range(node, depth)
          when :parentheses_node then last_value(node.body, depth)
          when :interpolated_string_node then node.parts.map { |part| value(part, depth) }.join # "a" "b"
          else refuse(node)
          end
        end

        def key_and_value(pair, depth)
          refuse(pair) unless pair.type == :assoc_node
          [value(pair.key, depth), value(pair.value, depth)]
        end

        def range(node, depth)
          Range.new(node.left && value(node.left, depth), node.right && value(node.right, depth), node.exclude_end?)
        end

        def refuse(node, why = "not a plain literal")
          raise Error, "line #{node.location.start_line}: #{node.slice.lines.first.strip[0, 40]} is #{why}"
        end
      end
    end
  end
end
