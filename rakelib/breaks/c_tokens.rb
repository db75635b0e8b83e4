# frozen_string_literal: true

module Breaks
  # A C file as numbered tokens. It relies on the layout that clang-format gives to functions.
  class CTokens
    NOT_CODE = %r{/\*.*?\*/|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'}m
    FUNCTION_BODY = /^\{$.*?^\}$/m
    TOKEN = /&&|\|\||[=!<>|&+-]=|\w+|\S/
    OPENERS = ["(", "[", "{"].freeze
    CLOSERS = [")", "]", "}"].freeze

    def initialize(source)
      @code = source.gsub(NOT_CODE) { |text| (text.start_with?("/") ? " " : "_") * text.size }
      bodies = matches(FUNCTION_BODY).map { |body| body.begin(0)...body.end(0) }
      @tokens = matches(TOKEN).select { |token| bodies.any? { |body| body.cover?(token.begin(0)) } }
    end

    # Only the tokens inside functions are there.
    def positions = @tokens.each_index

    def [](at) = @tokens[at]&.to_s

    def bytes(first, last) = @tokens[first].begin(0)...@tokens[last].end(0)

    # The position of the bracket that matches the one at `at`.
    def partner(at)
      depth = 0
      at.step(by: OPENERS.include?(self[at]) ? 1 : -1).find do |other|
        depth += 1 if OPENERS.include?(self[other])
        depth -= 1 if CLOSERS.include?(self[other])
        depth.zero?
      end
    end

    # Goes from `at` by `step`, over whole brackets, and returns the last position before one of `stops`.
    def edge(at, step, stops)
      entering, leaving = step.positive? ? [OPENERS, CLOSERS] : [CLOSERS, OPENERS]
      until (stops + leaving).include?(self[at + step])
        at += step
        at = partner(at) if entering.include?(self[at])
      end
      at
    end

    private

    def matches(pattern) = @code.to_enum(:scan, pattern).map { Regexp.last_match }
  end
end
