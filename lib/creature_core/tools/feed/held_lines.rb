# frozen_string_literal: true

module CreatureCore
  class Feed
    # Lines that wait for their prompt, or for the game to be known. Each has whether it is relevant.
    class HeldLines
      MOST_BYTES = 4 << 20
      # What Ruby needs for a line, beyond its text.
      OVERHEAD = 64

      def initialize
        @lines = []
        @bytes = 0
      end

      def empty? = @lines.empty?
      def full? = @bytes > MOST_BYTES

      def add(line, relevant)
        @lines << [line, relevant]
        @bytes += line.bytesize + OVERHEAD
      end

      def drop_oldest
        line, = @lines.shift
        @bytes -= line.bytesize + OVERHEAD
      end

      def take_all
        lines = @lines
        @lines = []
        @bytes = 0
        lines
      end
    end
  end
end
