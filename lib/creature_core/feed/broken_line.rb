# frozen_string_literal: true

module CreatureCore
  class Feed
    # Lines that were cut off or garbled.
    module BrokenLine
      BROKEN_TAG = /<[^<>]*+(?!>)/

      # Ox's words for a tag that it could not make sense of. Its other complaints are routine.
      PARSE_ERROR = /(?:attributes|quoted value|document) not terminated|element not closed/

      class << self
        # Where the line stops being trustworthy, or nil. A log can also end between two tags of a list.
        def position(line)
          broken = [line.index(BROKEN_TAG), line.index("\0")].compact.min if broken?(line)
          broken || (line.size if !line.end_with?("\n") && open_list(line))
        end

        # What came before the damage. Half a room list would be a wrong room, so that goes too.
        def salvage(line, position)
          start = line[0, position]
          start[0, open_list(start) || position]
        end

        private

        # Nearly every line is whole, and this shows it three times as fast as the pattern does.
        def broken?(line)
          marks = line.delete("^<>\0")
          marks.end_with?("<") || marks.include?("<<") || marks.include?("\0")
        end

        def open_list(line)
          start = line.rindex(/<comp(?:onent|Def) id=.room objs/)
          start if start && !line.index("</comp", start)
        end
      end
    end
  end
end
