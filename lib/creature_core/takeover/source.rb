# frozen_string_literal: true

require "digest"
require "ripper/core"

require_relative "../unit"

module CreatureCore
  module Takeover
    # The methods, attribute readers and constants that a Ruby file defines, each with a digest.
    #
    # A digest covers the tokens and the number of statements, so comments, layout and line ends do
    # not count, but a line break that changes the meaning does. Ripper is used because its tokens
    # are the same in every Ruby, and because loading Prism would take longer than a whole takeover.
    class Source < Ripper
      Definition = Struct.new(:owner, :joint, :name, :tokens, :statements, :position, :lines) do
        # @implements Definition
        def key = "#{owner.join("::")}#{joint}#{name}"

        def digest = Digest::SHA256.hexdigest([*tokens, statements].join("\0"))[0, 16]
      end

      LAYOUT = %i[sp ignored_sp nl ignored_nl semicolon words_sep comment embdoc embdoc_beg embdoc_end].freeze
      READERS = %w[attr_reader attr_accessor].freeze
      METHOD = /^( +)def (?:self\.)?([^\s(;]+).*\n(?:(?:\1 .*| *)\n)*+\1end\n/
      MENTIONS_STORAGE = Regexp.union(Unit::STORAGE)

      # Parsing is most of a takeover's time, so methods that cannot matter are cut out first.
      def self.read(path)
        names = Unit::ALL.flat_map(&:names)
        parser = File.basename(path) == "xmlparser.rb"
        text = File.binread(path).gsub("\r\n", "\n").gsub(METHOD) do |method|
          method if names.include?(Regexp.last_match(2).to_s) || (!parser && method.match?(MENTIONS_STORAGE))
        end
        new(text.force_encoding(Encoding::UTF_8))
      end

      def initialize(text)
        super
        @text = text
        @tokens = []
        @lines = []
        @statements_before = []
        @statements = 0
        @found = []
        parse
        @definitions = error? ? {} : @found.to_h { |definition| [definition.key, definition] }
      end

      def definitions = @definitions.values

      def [](key) = @definitions[key]

      # A method's own lines, ready to compile; nil for an attribute reader.
      def ruby_for(key)
        lines = @definitions.fetch(key).lines or return
        @text_lines ||= ["", *@text.lines]
        "#{@text[/\A(?:#.*\n)*?# frozen_string_literal: true\n/]}#{@text_lines[lines].join}"
      end

      private

      # Each token's handler returns its position, and Ripper hands that on to the handlers below.
      (SCANNER_EVENTS - LAYOUT).each do |event|
        define_method(:"on_#{event}") do |token|
          @lines << lineno
          @statements_before << @statements
          (@tokens << token).size - 1
        end
      end

      def on_void_stmt = :void

      def on_stmts_add(_list, statement)
        @statements += 1 unless statement == :void
      end

      def on_def(name, *) = record("#", name, @lines[name]..@lines.last)

      def on_defs(_receiver, _period, name, *) = record(".", name, @lines[name]..@lines.last)

      def on_assign(target, _value)
        record("::", target, nil) if target.is_a?(Integer) && @tokens[target].match?(/\A[A-Z]/)
      end

      def on_command(name, _arguments)
        return unless READERS.include?(@tokens[name])

        readers = @tokens[(name + 1)..].grep(/\A\w+\z/)
        @found.concat(readers.map { |reader| Definition.new([], "#", reader, ["reader"], 0, name) })
      end

      def on_const_path_ref(scope, name) = [*scope, name]

      def on_module(path, *)
        names = Array(path).grep(Integer)
        inside(names.last).each { |definition| definition.owner.unshift(*@tokens.values_at(*names)) }
      end
      alias on_class on_module

      def on_sclass(receiver, _body)
        inside(receiver).each { |definition| definition.joint = "." if definition.joint == "#" }
      end

      def inside(position) = position.is_a?(Integer) ? @found.select { |found| found.position > position } : []

      def record(joint, position, lines)
        statements = @statements - @statements_before[position]
        @found << Definition.new([], joint, @tokens[position], @tokens[position..], statements, position, lines)
      end
    end
  end
end
