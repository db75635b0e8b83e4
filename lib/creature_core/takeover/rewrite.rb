# frozen_string_literal: true

require_relative "../lich_api/statements"
require_relative "source"

module CreatureCore
  module Takeover
    # A method of Lich's that the gem does not know, with a native call in place of each statement that it does.
    class Rewrite
      VARIABLES = %i[LVAR DVAR LASGN DASGN].freeze

      # These could tell that the method was compiled somewhere else, or look into a statement without running it.
      REVEALING = %i[SUPER ZSUPER DEFN DEFS SCLASS ALIAS UNDEF DEFINED].freeze

      # A statement with a block, and the variables from outside it that it uses.
      Candidate = Struct.new(:bytes, :locals)

      def initialize(file, definition)
        @file = file
        @definition = definition
        @text = file.text_of(definition)
        @starts = @text.lines.each_with_object([0]) { |line, starts| starts << (starts.last + line.bytesize) }
      end

      def possible? = replacements.any?

      # The digest of every statement that has a block, by its first line.
      def digests = candidates.to_h { |found| [text_at(found).lines.first.strip, Source.digest_of(text_at(found))] }

      # The new method. It is compiled in the same modules, and at the same line of the same file.
      def compile
        scopes = @definition.owner
        opening = "#{@file.heading}#{scopes.map { |name| "module #{name}; " }.join}::Module.new do\n"
        ruby = "#{opening}#{rewritten}\nend#{"; end" * scopes.size}"
        line = @definition.lines.first - opening.count("\n")
        holder = RubyVM::InstructionSequence.compile(ruby, @file.path, @file.path, line).eval
        holder.instance_method(@definition.name)
      end

      private

      def replacements
        @replacements ||= candidates.filter_map do |found|
          digest = Source.digest_of(text_at(found))
          known = LichAPI::STATEMENTS.each_value.find { _1.digest == digest && _1.locals == found.locals }
          [found, known] if known
        end
      end

      def rewritten
        ruby = @text.b
        replacements.sort_by { |found, _| -found.bytes.first }.each do |found, known|
          ruby[found.bytes] = "::CreatureCore::Native.#{known.call.chop}#{"\n" * text_at(found).count("\n")})"
        end
        ruby.force_encoding(@text.encoding)
      end

      def text_at(found) = @text.byteslice(found.bytes)

      def candidates
        method = RubyVM::AbstractSyntaxTree.parse(@text).children.last
        inside = descendants(method).drop(1)
        return [] if method.type != :DEFN || inside.any? { |node| REVEALING.include?(node.type) }

        inside.select { |node| node.type == :ITER }.map { Candidate.new(bytes_of(_1), free_variables(_1).uniq) }
      rescue SyntaxError
        [] # it shares a line with something else
      end

      def bytes_of(node)
        (@starts[node.first_lineno - 1] + node.first_column)...(@starts[node.last_lineno - 1] + node.last_column)
      end

      def children_of(node) = node.children.grep(RubyVM::AbstractSyntaxTree::Node)

      def descendants(node) = [node, *children_of(node).flat_map { |child| descendants(child) }]

      # A local that hides a method, or that the statement would write to, shows up here.
      def free_variables(node)
        used = children_of(node).flat_map { |child| free_variables(child) }
        return used - node.children.first if node.type == :SCOPE

        VARIABLES.include?(node.type) ? [node.children.first, *used] : used
      end
    end
  end
end
