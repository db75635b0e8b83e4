# frozen_string_literal: true

require_relative "../error"
require_relative "../patching/patch_lock"
require_relative "source"

module CreatureCore
  module Takeover
    # One of Lich's files, compiled and read but never run.
    class LichFile
      SCOPE = /\A(?:<module:|<class:|singleton class\z)/

      attr_reader :path

      # Only methods with those names are read. Raises Error if the file is not Ruby.
      def initialize(path, names)
        @path = path
        text = File.read(path, mode: "rt:BOM|UTF-8")
        @lines = ["", *text.lines]
        compiled = PatchLock.quietly { RubyVM::InstructionSequence.compile(text, path, File.realpath(path)) }
        @methods = methods_in(compiled)
        @source = Source.new(without(@methods.reject { |code| names.include?(code.label) }))
      rescue SyntaxError, ArgumentError, EncodingError => e
        raise Error, "#{path} cannot be read as Ruby: #{e.message.scrub.lines.first&.strip&.delete_prefix("#{path}:")}"
      end

      def definitions = @source.definitions

      def [](key) = @source[key]

      # What a definition compiles to; nil for an attribute reader.
      def bytecode(definition)
        @methods.reverse_each.find { _1.label == definition.name && _1.first_lineno == definition.lines&.first }
      end

      def text_of(definition) = @lines[definition.lines].join

      # The comments that the file opens with, which is where magic ones are.
      def heading = @lines.drop(1).take_while { |line| line.scrub.match?(/\A\s*(?:#|\z)/) }.join

      private

      def methods_in(scope)
        scope.to_enum(:each_child).flat_map { |child| SCOPE.match?(child.label) ? methods_in(child) : [child] }
      end

      # Reading tokens is most of a takeover's time, so methods that cannot matter are blanked out. The
      # compiler says where each is, and one that shares its first or last line with anything is left in.
      def without(methods)
        lines = @lines.dup
        methods.each do |code|
          first = code.first_lineno
          last = code.trace_points.map(&:first).max
          next unless last && lines[first].b.match?(/\A\s*def [^;]*\z/) && lines[last].b.strip == "end"

          lines.fill("\n", first..last)
        end
        lines.join
      end
    end
  end
end
