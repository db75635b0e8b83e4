# frozen_string_literal: true

require_relative "assess_stream"
require_relative "dialect"

module CreatureCore
  class Feed
    # What the parser of Lich 5.20.1 makes of a stream, with its faults. It reads no list from a view.
    class Lich520 < Dialect
      def self.for(game) = game.gemstone? ? GemStone : DragonRealms

      def bold_outlives_lines? = true

      def open_view(heading)
        place.shown_by?(heading)
        false
      end

      def open_list(_in_view) = start_refresh

      def close_list(_in_view) = place.listed(whole: true)

      # A tag counts only if its link follows it in the list.
      class GemStone < Lich520
        def initialize(game, place)
          super
          @waiting_tags = {}
        end

        def resumes_list?(_line) = false

        def status(id, attributes, in_list)
          @waiting_tags[id] = attributes if in_list
        end

        def list_text(_text, _bold); end

        def list_link(name, link, bold)
          id = link["exist"] or return
          return unless bold && (@waiting_tags.key?(id) || @target_ids.include?(id))

          creature = @facade.register(name, id, link["noun"].dup)
          tag = @waiting_tags.delete(id)
          creature&.sync_crtr_status(tag) if tag
        end

        def close_list(in_view)
          super
          @waiting_tags.clear
          Room.roster_complete(@game)
        end
      end

      # Every tag since the last list or prompt counts towards the pairing, even a repeat or one from the next room.
      class DragonRealms < Lich520
        include AssessStream

        def initialize(game, place)
          super
          @names = []
          @ids = []
        end

        # Only if nothing but stream tags comes before the list.
        def resumes_list?(line)
          before, list, = line.partition("<component id='room objs'>")
          opening, *tags = before.split("<")
          !list.empty? && opening.to_s.empty? &&
            tags.all? { |tag| tag.start_with?("pushStream", "popStream") && tag.rstrip.end_with?(">") }
        end

        def status(id, attributes, _in_list)
          @facade.sync(id, attributes)
          @ids << id if @ids.size < MOST_PAIRS
        end

        def open_list(in_view)
          super
          [@names, @ids].each(&:clear)
        end

        def list_text(text, bold)
          @names << text if bold && @names.size < MOST_PAIRS
        end

        def list_link(name, link, bold)
          id = link["exist"]
          @facade.register(name, id, link["noun"].dup)&.apply_room_name(name) if bold && id
        end

        def prompt
          @ids.zip(@names) { |id, name| @facade[id]&.apply_room_name(name) } if @ids.size == @names.size
          [@names, @ids].each(&:clear)
          super
        end
      end
    end
  end
end
