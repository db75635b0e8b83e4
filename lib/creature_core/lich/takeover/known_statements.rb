# frozen_string_literal: true

require_relative "../lich_api/statements"
require_relative "source"

module CreatureCore
  module Takeover
    # Finds the code from LichAPI::STATEMENTS that a changed method still has.
    class KnownStatements
      # Ways to reach a variable or a match without naming it.
      PRYING = /\$[~&`'+\d]|\$(?:LAST_|PRE|POST)?(?:PAREN_)?MATCH|last_match|binding|eval|local_variables/

      # `method` is a MethodText from the module at `path`.
      def initialize(method, path)
        @method = method
        @known = LichAPI::STATEMENTS.values.select { |statement| path.start_with?(statement.home) }
      end

      # The Ruby to put in place of each range of bytes.
      def replacements
        @known.each_with_object({}) do |statement, found|
          candidates(statement).select { |nodes| is?(nodes, statement) }.each do |nodes|
            bytes = @method.bytes_of(nodes)
            found[bytes] = call_for(statement) if found.each_key.none? { |taken| taken.cover?(bytes) }
          end
        end
      end

      # The digest of every expression that could be known, by its first line.
      def digests
        expressions.map { @method.text_of(_1) }.to_h { |text| [text[/.*/].to_s.strip, Source.digest_of(text)] }
      end

      private

      def candidates(statement) = statement.run ? @method.statements.each_cons(statement.run) : expressions

      def expressions = @expressions ||= @method.nodes.select { |node| expression?(node) }.each_slice(1).to_a

      # A call with a block, or a read or write with []. One target of several has no `=` of its own.
      def expression?(node)
        return !@method.text_of([node]).end_with?("]") if node.type == :ATTRASGN

        node.type == :ITER || (node.type == :CALL && node.children[1] == :[])
      end

      def is?(nodes, statement)
        @method.variables(nodes) == statement.locals && Source.digest_of(@method.text_of(nodes)) == statement.digest &&
          keeps_to_itself?(nodes, @method.assigned(nodes) - statement.gives)
      end

      # The call sets neither those variables nor $~.
      def keeps_to_itself?(nodes, unset)
        return true if unset.empty?

        bytes = @method.bytes_of(nodes)
        others = @method.statements.reject { |node| bytes.cover?(@method.bytes_of([node]).first) }
        !@method.variables(others).intersect?(unset) && others.none? { PRYING.match?(@method.text_of([_1]).b) }
      end

      def call_for(statement)
        call = "::CreatureCore::Native.#{statement.call}"
        statement.gives.empty? ? call : "#{statement.gives.join(", ")} = (#{call} || (return nil))"
      end
    end
  end
end
