# frozen_string_literal: true

require_relative "tokens"

module CreatureCore
  class Feed
    # Follows where in the stream we are, and tells a dialect what it finds there.
    class Markup
      # The server sometimes breaks into a room list to say this, and goes on with it on the next line.
      INTERRUPTION = /\.\.\.wait \d+ seconds?\.\s*\z/

      VIEW_LIST = "You also see"

      attr_writer :dialect

      def initialize(&on_prompt)
        @on_prompt = on_prompt
        @tokens = Tokens.new
      end

      def damaged_lines = @tokens.damaged_lines

      # In an assess row, a room list or a view of the room, even a line with nothing of a creature matters.
      def wants_every_line? = @in_list || @view || @dialect&.in_assess_row?

      def read(line)
        interrupted = !line.end_with?(">\n", ">\r\n") && interrupted?(line)
        opening, tokens = @tokens.read(interrupted ? line.sub(INTERRUPTION, "\n") : line)
        text(Token.decode(opening)) unless opening.empty?
        tokens.each do |token|
          tag(token)
          text(token.text) if token.text
        end
        @link = nil
        close_list unless interrupted
        @dialect.end_line
      end

      def finish
        close_list
        @dialect&.finish
      end

      private

      def interrupted?(line) = INTERRUPTION.match?(line) && !line.include?("</comp")

      def tag(token)
        case token.kind
        when :bold then @bold = true
        when :plain then @bold = false
        when :link, :link_end then @link = token.attributes # an end tag has none
        when :status then @dialect.status(token.value, token.attributes, @in_list)
        when :prompt then prompt(token.value)
        when :list then open_list(:window)
        when :empty_list then empty_list
        when :list_end then close_list
        when :heading then @view = :heading
        when :element then @dialect.element(token.name, token.attributes)
        end
      end

      # A token is used again, so a name gets a String of its own.
      def text(value)
        follow_view(value) if @view && !@in_list
        if @in_list && @link
          @dialect.list_link(value.dup, @link, @bold)
        elsif @in_list
          @dialect.list_text(@bold ? value.dup : value, @bold)
        elsif @dialect.in_assess_row?
          @dialect.assess_text(value, @link)
        end
      end

      # A view starts with the room's name. If it is to be read, its list is the sentence that says what is there.
      def follow_view(text)
        if @view == :heading
          @view = @dialect.open_view(text) ? :description : nil
        elsif text.include?(VIEW_LIST)
          @view = nil
          open_list(:view)
        end
      end

      def open_list(source)
        @in_list = source
        @bold = false
        @dialect.open_list(source == :view)
      end

      def empty_list
        open_list(:window)
        close_list
      end

      def close_list
        @dialect.close_list(@in_list == :view) if @in_list
        @in_list = nil
      end

      def prompt(time)
        close_list
        @view = nil
        @dialect.prompt
        @on_prompt.call(time)
      end
    end
  end
end
