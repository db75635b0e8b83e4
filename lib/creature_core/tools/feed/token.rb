# frozen_string_literal: true

require "cgi/escape"
require "ox"

module CreatureCore
  class Feed
    # One tag and the text after it: all that lies between one "<" of a line and the next.
    class Token
      OPTIONS = { convert_special: false, symbolize: false, skip: :skip_none }.freeze
      NAME = %r{\A/?\w*}
      EMPTY_ELEMENT = %r{\A[^>]*+(?<=/)>}

      # Nearly every prompt is new, and like this.
      PLAIN_PROMPT = /\Aprompt time="\d{1,11}">/

      # Any other tag is of no interest.
      BY_NAME = { "pushBold" => :bold, "popBold" => :plain, "/a" => :link_end, "room" => :heading,
                  "/component" => :list_end, "/compDef" => :list_end, "/exists" => :list_end }.freeze
      BY_ATTRIBUTES = %w[a crtrStatus prompt component compDef style nav streamWindow dropDownBox d pushStream
                         popStream clearStream].freeze

      # Collects what Ox makes of one tag.
      class Parts < Ox::Sax
        # Ox's words for a tag that it could not make sense of. Its other complaints are routine.
        PARSE_ERROR = /(?:attributes|quoted value|document) not terminated|element not closed/

        attr_reader :attributes, :after, :damaged

        def initialize(xml)
          super()
          @attributes = {}
          Ox.sax_parse(self, xml.force_encoding(Encoding::BINARY), OPTIONS)
        end

        def attr(name, value) = attributes[name] = Token.decode(value)

        def text(value) = @after = value

        def error(message, _line, _column)
          @damaged = true if PARSE_ERROR.match?(message)
        end
      end

      def self.decode(text) = text.include?("&") ? CGI.unescapeHTML(text) : text

      # `value` is a prompt's time, or a creature tag's id. `text` is nil if there is none.
      attr_reader :kind, :name, :attributes, :value, :text

      def initialize(piece)
        if PLAIN_PROMPT.match?(piece)
          read_plain_prompt(piece)
        else
          @name = piece[NAME].to_s
          BY_ATTRIBUTES.include?(name) ? parse(piece) : skim(piece)
        end
      end

      private

      def read_plain_prompt(piece)
        @kind = :prompt
        @value = piece.delete_prefix('prompt time="').to_i
      end

      def skim(piece)
        _, close, after = piece.partition(">")
        @kind = close.empty? ? :damage : BY_NAME[name]
        keep_text(after)
      end

      def parse(piece)
        empty = EMPTY_ELEMENT.match?(piece)
        parts = Parts.new(empty ? "<#{piece}" : "<#{piece}</#{name}>")
        return @kind = :damage if parts.damaged || !piece.include?(">")

        @attributes = parts.attributes
        @value = take_value
        @kind = classify(empty)
        keep_text(parts.after || "") unless kind == :prompt
        attributes.freeze
      end

      # A line's end is no name.
      def keep_text(text)
        @text = Token.decode(text) unless text.chomp.empty?
      end

      def take_value
        case name
        when "crtrStatus" then attributes.delete("exist")
        when "prompt" then seconds(attributes["time"])
        end
      end

      def classify(empty)
        case name
        when "a" then :link unless empty
        when "crtrStatus" then :status if value
        when "prompt" then :prompt
        when "component", "compDef" then list_kind(empty) if attributes["id"] == "room objs"
        when "style" then :heading if attributes["id"] == "roomName"
        else :element
        end
      end

      def seconds(text)
        text.to_i if text&.match?(/\A\d{1,11}\z/)
      end

      def list_kind(empty) = empty ? :empty_list : :list
    end
  end
end
