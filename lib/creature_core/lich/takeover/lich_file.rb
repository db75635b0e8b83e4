# frozen_string_literal: true

require_relative "../error"
require_relative "../patching/patch_lock"
require_relative "source"

module CreatureCore
  module Takeover
    # One of Lich's files, compiled and read but never run.
    class LichFile
      SCOPE = /\A(?:<module:|<class:|singleton class\z)/

      # A method that is indented as usual, and has its first and last lines to itself.
      TIDY_METHOD = /^(?<indent>[ ]*+)def[ ][^;\n]*\n
                     (?:\k<indent>(?:[ ]|rescue\b|ensure\b).*\n|[ ]*(?:\#.*)?\n)*+
                     \k<indent>end$/x

      attr_reader :path

      # `names` has the methods to read, by the last name of their module. Raises Error if the file is not Ruby.
      def initialize(path, names)
        @path = path
        @text = File.read(path, mode: "rt:BOM|UTF-8")
        wanted = names.select { |scope, _| @text.include?("class #{scope}") || @text.include?("module #{scope}") }
        read(only(wanted.values.flatten.uniq, @text), @text)
      rescue SyntaxError, ArgumentError, EncodingError => e
        raise Error, "#{path} cannot be read as Ruby: #{e.message.scrub.lines.first&.strip&.delete_prefix("#{path}:")}"
      end

      def definitions = @source.definitions

      def [](key) = @source[key]

      # What a definition compiles to; nil for an attribute reader.
      def bytecode(definition) = @methods[[definition.name, definition.lines&.first]]

      def text_of(definition) = lines[definition.lines].join

      # The comments that the file opens with, which is where magic ones are.
      def heading = lines.drop(1).take_while { |line| line.scrub.match?(/\A\s*(?:#|\z)/) }.join

      private

      def lines = @lines ||= ["", *@text.lines]

      def methods_in(scope)
        scope.to_enum(:each_child).flat_map { |child| SCOPE.match?(child.label) ? methods_in(child) : [child] }
      end

      # Compiling and reading tokens are most of a takeover's time, so methods that cannot matter are blanked out.
      # A wrong cut can only cost speed: the tokens and the bytecode come from one text, and that must be what runs.
      def only(names, text)
        kept = text.b.gsub(pieces_for(names)) { |code| Regexp.last_match(:wanted) ? code : "\n" * code.count("\n") }
        kept.force_encoding(text.encoding)
      end

      # Matches a method with one of those names as `wanted`, and also what can be blanked out.
      def pieces_for(names)
        name = /#{Regexp.union(names)}(?![\w?!=])/
        wanted = /(?<wanted>^(?<margin> *+)def (?:self\.)?#{name}(?m:.*?)^\k<margin>end$)/
        other_readers = /^ *+attr_(?:reader|accessor) (?::(?!#{name})\w+,\s+)*+:(?!#{name})\w+$/
        /#{wanted}|#{other_readers}|#{TIDY_METHOD}/
      end

      def read(text, whole = nil)
        compiled = PatchLock.quietly { RubyVM::InstructionSequence.compile(text, path, File.realpath(path)) }
        @methods = methods_in(compiled).to_h { |code| [[code.label, code.first_lineno], code] }
        @source = Source.new(text)
      rescue SyntaxError
        whole ? read(whole) : raise # a method may have been cut short, at an `end` in a heredoc
      end
    end
  end
end
