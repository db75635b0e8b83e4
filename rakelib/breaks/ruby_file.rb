# frozen_string_literal: true

require "prism"

require_relative "break"

module Breaks
  # Every break that can be made in a Ruby file.
  class RubyFile
    # Without one of these, the next use of its name raises. That would flatter the specs.
    DEFINITIONS = %i[def_node module_node class_node singleton_class_node constant_write_node
                     local_variable_write_node multi_write_node alias_method_node].freeze
    DECLARATIONS = %i[require require_relative autoload private attr_reader attr_writer].freeze
    JUMPS = %i[return_node next_node break_node].freeze

    # A bare nil draws a warning, and the spec against warnings would seem to catch the break.
    NOTHING = "nil.itself"

    # `random` chooses which item each list loses.
    def initialize(path, random)
      @path = path
      @random = random
    end

    def breaks = descendants(Prism.parse_file(@path).value).flat_map { |node| breaks_at(node) }

    private

    def descendants(node) = [node, *node.compact_child_nodes.flat_map { |child| descendants(child) }]

    def breaks_at(node)
      case node.type
      when :statements_node then node.body.select { droppable?(_1) }.map { replace(_1, kind_of_drop(_1), NOTHING) }
      when :if_node, :unless_node, :while_node, :until_node then conditions(node)
      when :and_node, :or_node then [node.left, node.right].map { |kept| replace(node, :guard, kept.slice) }
      when :array_node, :hash_node then shortened(node.elements)
      else []
      end
    end

    def droppable?(statement)
      return false if statement.type == :call_node && DECLARATIONS.include?(statement.name)

      !(DEFINITIONS + JUMPS).include?(statement.type) && statement.slice != "nil"
    end

    def kind_of_drop(statement) = early_exit?(statement) ? :guard : :statement

    def early_exit?(node) = modifier?(node) && JUMPS.include?(node.statements.body.first.type)

    # As in `act if condition`.
    def modifier?(node)
      return false unless %i[if_node unless_node].include?(node.type)

      node.statements&.location&.start_offset == node.location.start_offset
    end

    def conditions(node)
      negated = replace(node.predicate, :negation, "!(#{node.predicate.slice})")
      modifier?(node) && !early_exit?(node) ? [negated, replace(node, :guard, node.statements.slice)] : [negated]
    end

    # An item goes together with the separator on one side of it.
    def shortened(items)
      return [] if items.size < 2

      at = @random.rand(items.size)
      starts, ends = items.map { |item| [item.location.start_offset, item.location.end_offset] }.transpose
      bytes = at.zero? ? starts[0]...starts[1] : ends[at - 1]...ends[at]
      [Break.new(@path, :list, bytes, "")]
    end

    def replace(node, kind, code) = Break.new(@path, kind, node.location.start_offset...node.location.end_offset, code)
  end
end
