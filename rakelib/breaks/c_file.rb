# frozen_string_literal: true

require_relative "break"
require_relative "c_tokens"

module Breaks
  # Every break that can be made in the functions of a C file.
  class CFile
    EXPRESSION_ENDS = %w[, ; ? : = |= &= += -= return].freeze
    EXITS = %w[return continue break rb_raise].freeze

    # Nothing compiles without a declaration, and an exit is dropped with its guard.
    KEPT = /\A(?:(?:return|continue|break|case|default)\b|\w+\s+\**\w)/

    # `random` chooses which item each list loses.
    def initialize(path, random)
      @path = path
      @random = random
      @source = File.binread(path)
      @tokens = CTokens.new(@source)
    end

    def breaks = dropped_statements + @tokens.positions.flat_map { |at| breaks_at(at) }

    private

    def dropped_statements
      statements.reject { |span| KEPT.match?(code(*span)) }.map { |span| replace(*span, :statement, "") }
    end

    # The first and last position of each statement that holds no other.
    def statements
      found = []
      at = 0
      while (token = @tokens[at])
        next at += 1 if %w[{ } ; else].include?(token)
        next at = @tokens.partner(at + 1) + 1 if %w[if for while switch].include?(token)

        found << [at, @tokens.edge(at - 1, 1, [";"])]
        at = found.last.last + 1
      end
      found
    end

    def breaks_at(at)
      case @tokens[at]
      when "if" then conditions(at + 2, @tokens.partner(at + 1) - 1)
      when "while" then [negated(at + 2, @tokens.partner(at + 1) - 1)]
      when "?" then [negated(@tokens.edge(at, -1, EXPRESSION_ENDS), at - 1)]
      when "&&", "||" then operands(at)
      when "{" then @tokens[at - 2] == "]" ? shortened(at) : []
      else []
      end
    end

    # Without its guard an exit is never taken, and anything else always happens.
    def conditions(first, last)
      action = @tokens[@tokens[last + 2] == "{" ? last + 3 : last + 2]
      [negated(first, last), replace(first, last, :guard, EXITS.include?(action) ? "0" : "1")]
    end

    def negated(first, last) = replace(first, last, :negation, "!(#{code(first, last)})")

    # Each operator goes with the operand on its right. The first of a chain also goes with the one on its left.
    def operands(at)
      stops = [*EXPRESSION_ENDS, @tokens[at], "||"]
      first = @tokens.edge(at, -1, stops)
      spans = [[at, @tokens.edge(at, 1, stops)], ([first, at] unless @tokens[first - 1] == @tokens[at])]
      spans.compact.map { |span| replace(*span, :guard, "") }
    end

    def shortened(opening)
      commas = [opening]
      commas << (@tokens.edge(commas.last, 1, [","]) + 1) until @tokens[commas.last] == "}"
      return [] if commas.size < 3

      before, after = commas.each_cons(2).to_a.sample(random: @random)
      [replace(before + 1, @tokens[after] == "," ? after : after - 1, :list, "")]
    end

    def code(first, last) = @source[@tokens.bytes(first, last)]

    def replace(first, last, kind, replacement) = Break.new(@path, kind, @tokens.bytes(first, last), replacement)
  end
end
