# frozen_string_literal: true

require "ox"

require_relative "broken_line"

module CreatureCore
  class Feed
    # The SAX handler. It follows where in the stream we are, and tells a dialect what it finds there.
    class Markup < Ox::Sax
      OPTIONS = { convert_special: false, symbolize: false, skip: :skip_none }.freeze
      ENTITIES = { "&lt;" => "<", "&gt;" => ">", "&quot;" => '"', "&apos;" => "'", "&amp;" => "&" }.freeze
      ENTITY = Regexp.union(ENTITIES.keys)
      NO_ATTRIBUTES = {}.freeze

      # The server sometimes breaks into a room list to say this, and goes on with it on the next line.
      INTERRUPTION = /\.\.\.wait \d+ seconds?\.\s*\z/

      # A third of the lines that matter are just this, and a call to Ox costs more than the match.
      PLAIN_PROMPT = %r{\A<prompt time="(\d{1,11})">[^<\0]*</prompt>\r?\n}

      VIEW_LIST = "You also see"

      # Ox descends the C stack for each open element.
      DEEPEST = 200

      attr_reader :damaged_lines
      attr_writer :dialect

      def initialize(&on_prompt)
        super()
        @on_prompt = on_prompt
        @damaged_lines = 0
      end

      # Whether the next line may continue an assess row, a room list or a view of the room.
      def unfinished? = @in_list || @view || @dialect&.in_assess_row?

      def wants_bold?(line) = @dialect&.bold_outlives_lines? && line.include?("Bold")

      def read(line)
        time = line[PLAIN_PROMPT, 1] if line.start_with?("<prompt")
        return prompt(time) if time

        damage = BrokenLine.position(line)
        line = BrokenLine.salvage(line, damage) if damage
        @interrupted = interrupted?(line)
        parsed = parse(@interrupted ? line.sub(INTERRUPTION, "") : line)
        @damaged_lines += 1 if damage || !parsed
        @link = nil
        close_list unless @interrupted
        @dialect.end_line
      end

      def finish
        close_list
        @dialect&.finish
      end

      def start_element(name)
        throw :damaged if (@depth += 1) > DEEPEST

        @name = name
        @attributes = NO_ATTRIBUTES
      end

      def attr(name, value)
        @attributes = {} if @attributes.frozen?
        @attributes[name] = value.include?("&") ? value.gsub(ENTITY, ENTITIES) : value
      end

      def attrs_done
        case @name
        when "pushBold" then @bold = true
        when "popBold" then @bold = false
        when "a" then @link = @attributes
        when "crtrStatus" then status
        when "prompt" then prompt(@attributes["time"])
        when "component", "compDef" then open_list if @attributes["id"] == "room objs"
        when "style", "room" then @view = :heading if @name == "room" || @attributes["id"] == "roomName"
        else @dialect.element(@name, @attributes)
        end
      end

      def text(value)
        return unless unfinished?

        value = value.gsub(ENTITY, ENTITIES) if value.include?("&")
        follow_view(value) if @view && !@in_list
        if !@in_list then @dialect.assess_text(value, @link) if @dialect.in_assess_row?
        elsif @link then @dialect.list_link(value, @link, @bold)
        else @dialect.list_text(value, @bold)
        end
      end

      def end_element(name)
        @depth -= 1
        case name
        when "a" then @link = nil
        when "component", "compDef", "exists" then close_list unless @interrupted
        end
      end

      def error(message, _line, _column)
        throw :damaged if BrokenLine::PARSE_ERROR.match?(message)
      end

      private

      def interrupted?(line)
        line.include?("...wait ") && INTERRUPTION.match?(line) && !line.include?("</comp") &&
          (@in_list || @dialect.resumes_list?(line))
      end

      def parse(line)
        @depth = 0
        catch(:damaged) { Ox.sax_parse(self, line, OPTIONS) || true }
      end

      def status
        id = @attributes.delete("exist") unless @attributes.frozen?
        @dialect.status(id, @attributes, @in_list) if id
      end

      # A view starts with the room's name. If it is to be read, its list is the sentence that says what is there.
      def follow_view(text)
        if @view == :heading
          @view = (:description if @dialect.open_view(text))
        elsif text.include?(VIEW_LIST)
          @view = nil
          open_list(:view)
        end
      end

      def open_list(source = :window)
        @in_list = source
        @bold = false unless @dialect.bold_outlives_lines?
        @dialect.open_list(source == :view)
      end

      def close_list
        @dialect.close_list(@in_list == :view) if @in_list
        @in_list = nil
      end

      def prompt(time)
        close_list
        @view = nil
        @dialect.prompt
        @on_prompt.call(time&.match?(/\A\d{1,11}\z/) ? time.to_i : nil)
      end
    end
  end
end
