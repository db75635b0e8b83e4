# frozen_string_literal: true

module CreatureCore
  class Feed
    # One row of an assess, gathered between its pushStream and its popStream.
    class AssessRow
      # A real row is about 110 bytes. This only bounds one whose popStream was lost.
      LONGEST = 1 << 16

      def initialize
        @text = String.new
        @ids = []
        @nouns = {}
      end

      def add_text(text)
        @text << text if @text.bytesize < LONGEST
      end

      def add_command(command)
        id = command && command[/look #(-?\d+)/, 1]
        @ids << id if id && @ids.size < 2
      end

      def add_noun(id, noun)
        @nouns[id] = noun if noun && id == @ids.first
      end

      def entry
        found = CreatureCore.parse_assess_line(@text, @ids)
        noun = found && @nouns[found[:id]]
        found[:noun] = noun if found && noun
        found
      end
    end
  end
end
