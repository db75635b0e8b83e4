# frozen_string_literal: true

module CreatureCore
  module Takeover
    # The source of one method, and what its syntax tree says about it.
    class MethodText
      READS = %i[LVAR DVAR].freeze
      WRITES = %i[LASGN DASGN].freeze

      # These could tell that the method was compiled somewhere else, or look into a statement without running it.
      REVEALING = %i[SUPER ZSUPER DEFN DEFS SCLASS ALIAS UNDEF DEFINED].freeze

      attr_reader :text

      # `kind` is :DEFN or :DEFS. Nil unless the text is one such method, which could be compiled again.
      def self.parse(text, kind)
        method = new(text)
        method if method.movable?(kind)
      rescue SyntaxError
        nil # it shares a line with something else
      end

      def initialize(text)
        @text = text
        @starts = text.lines.each_with_object([0]) { |line, starts| starts << (starts.last + line.bytesize) }
        @node = RubyVM::AbstractSyntaxTree.parse(text).children.last
      end

      def movable?(kind) = @node.type == kind && nodes.none? { |node| REVEALING.include?(node.type) }

      def nodes = @nodes ||= descendants(@node).drop(1)

      # Those at the top of its body.
      def statements
        body = @node.children.last.children.last
        body&.type == :BLOCK ? children_of(body) : [*body]
      end

      # The names of its ordinary and optional parameters, and that of its `*` one or nil.
      def parameters
        locals, list, = @node.children.last.children
        required, _, optional, *, rest, _, _, _ = list.children
        count = required + (optional ? descendants(optional).count { |node| node.type == :OPT_ARG } : 0)
        [locals.first(count), rest]
      end

      # From the start of the first of those nodes to the end of the last.
      def bytes_of(nodes)
        first, last = nodes.values_at(0, -1)
        (line_start(first) + first.first_column)...(@starts[last.last_lineno - 1] + last.last_column)
      end

      def line_start(node) = @starts[node.first_lineno - 1]

      def text_of(nodes) = @text.byteslice(bytes_of(nodes))

      # The variables from outside themselves that those nodes use. A local that hides a method shows up here.
      def variables(nodes, uses = READS + WRITES)
        nodes.flat_map do |node|
          used = variables(children_of(node), uses)
          next used - node.children.first if node.type == :SCOPE

          uses.include?(node.type) ? [node.children.first, *used] : used
        end.uniq
      end

      def assigned(nodes) = variables(nodes, WRITES)

      private

      def children_of(node) = node.children.grep(RubyVM::AbstractSyntaxTree::Node)

      def descendants(node) = [node, *children_of(node).flat_map { |child| descendants(child) }]
    end
  end
end
