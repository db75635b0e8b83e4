# frozen_string_literal: true

require "yaml"

require_relative "../../lich/error"
require_relative "../../lich/text"
require_relative "zone_entry"

module CreatureCore
  module Practice
    # A mistake in a zone file. The message names the file, the line and the key.
    class ZoneError < Error; end

    # Parses a zone file to YAML's syntax tree and no further, so the file can build no object.
    class ZoneFile < Psych::TreeBuilder
      MOST_BYTES = 1 << 20
      DEEPEST = 16
      CAUSES = { /\0/ => "it is UTF-16 with no byte-order mark; save it as UTF-8",
                 /\A *\t/ => "this line is indented with a tab; YAML takes only spaces",
                 /\A\s*```/ => "this is a Markdown fence; remove the lines that start with ```" }.freeze

      def self.read(path) = new(path).top_entry

      def initialize(path)
        super()
        @path = path
      end

      def top_entry
        @text = text
        Psych::Parser.new(self).parse(@text)
        document, another = root.children
        raise ZoneError, "#{@path}: it is empty" unless document

        refuse(another.start_line + 1, "a zone is one YAML document") if another
        ZoneEntry.new(@path, [], document.root)
      rescue Psych::SyntaxError => e
        line, problem = likely_cause || [e.line, [e.problem, e.context].compact.join(" ")]
        refuse(line, problem)
      rescue SystemCallError => e
        raise ZoneError, "#{@path}: #{e.message.sub(/ [@-] .*/m, "").downcase}"
      end

      def start_mapping(*) = super.tap { |node| check_depth(node) }

      def start_sequence(*) = super.tap { |node| check_depth(node) }

      private

      def text
        bytes, encoding = File.open(@path, "rb:BOM|UTF-8") { [_1.read(MOST_BYTES + 1) || +"", _1.external_encoding] }
        raise ZoneError, "#{@path}: larger than the limit of 1 MiB" if bytes.bytesize > MOST_BYTES

        bytes.encode("UTF-8", encoding, invalid: :replace)
      end

      # [line, problem], for the mistakes that YAML's own messages do not name.
      def likely_cause
        @text.each_line.with_index(1) do |line, number|
          cause = CAUSES.find { |pattern, _| pattern.match?(line) }
          return [number, cause.last] if cause
        end
        nil
      end

      # Stops the parser at once, before deep nesting can cost time or stack.
      def check_depth(node)
        refuse(node.start_line + 1, "nested more than #{DEEPEST} deep") if @stack.size > DEEPEST
      end

      def refuse(line, problem) = raise(ZoneError, "#{@path}:#{line}: #{problem}")
    end
  end
end
