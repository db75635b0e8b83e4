# frozen_string_literal: true

require_relative "token"

module CreatureCore
  class Feed
    # Cuts lines into Tokens. The game sends the whole room again for each small change, so most tokens
    # were in the line before, and are not parsed twice.
    class Tokens
      MOST_KEPT = 500
      LONGEST_KEPT = 256

      attr_reader :damaged_lines

      def initialize
        @kept = {}
        @damaged_lines = 0
      end

      # Returns the text before the first tag, and the tokens. Of a line that was cut off or garbled,
      # it gives what came before the damage.
      def read(line)
        zero = line.index("\0")
        @damaged = !zero.nil?
        pieces = (zero ? line[0, zero] : line).split("<", -1)
        opening = pieces.shift || ""
        tokens = pieces.map! { |piece| @kept[piece] || parse(piece) }
        [opening, @damaged || !line.end_with?("\n") ? salvage(tokens) : tokens]
      end

      private

      def parse(piece)
        token = Token.new(piece)
        @damaged = true if token.kind == :damage
        return token if @damaged || token.kind == :prompt || piece.bytesize > LONGEST_KEPT

        @kept.clear if @kept.size == MOST_KEPT
        @kept[piece] = token
      end

      # Half a room list would be a wrong room, so that goes too. A log can end between two of its tags.
      def salvage(tokens)
        whole = tokens.take_while { |token| token.kind != :damage }
        kinds = whole.map(&:kind)
        list = kinds.rindex(:list)
        list = nil if list && kinds.drop(list).include?(:list_end)
        @damaged_lines += 1 if @damaged || list
        list ? whole.first(list) : whole
      end
    end
  end
end
