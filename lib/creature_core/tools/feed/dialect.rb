# frozen_string_literal: true

require_relative "newer_methods"
require_relative "place"

module CreatureCore
  class Feed
    # What a game makes of the things that Markup finds. This is the part that both games share.
    #
    # A burst is everything up to a prompt. The room is what its last list, view or batch of tags says,
    # and all of those that come in one burst are one refresh.
    class Dialect
      CUT_SHORT = /\b(?:some|a lot of) other stuff\b/
      CORPSE = /\A (?:(?:that|which) (?:is|appears) dead|\(dead\))/
      # Bounds the names and tags that DragonRealms keeps for pairing.
      MOST_PAIRS = 10_000
      # Only a log that has lost its prompts comes near this.
      MOST_REMEMBERED = 1000

      # `target_id` is the id of the player's own target, or nil.
      attr_reader :place, :target_id

      def initialize(game)
        @game = game
        @facade = game.facade
        @host = game.host
        @driver = Room::Driver.new(game)
        @place = Place.new
        @target_ids = []
        @were_here = []
      end

      def element(name, attributes)
        case name
        when "nav" then move(attributes["rm"])
        when "streamWindow" then name_the_room(attributes["subtitle"]) if attributes["id"] == "main"
        when "dropDownBox" then list_targets(attributes["content_value"]) if attributes["id"] == "dDBTarget"
        end
      end

      def in_assess_row? = false

      # What this game's stream has lacked so far, as a sentence; or nil.
      def warning(_has_streams) = nil

      # Whether the list in this view is to be read.
      def open_view(heading)
        here = place.shown_by?(heading)
        @elsewhere = !here
        @view_without_list = here && place.windowless?
        here && !(@listed && place.whole_list?)
      end

      # A view that follows a list only says more of the same room.
      def open_list(in_view)
        in_view && @listed ? remember_who_is_here : start_refresh
        @listed = true
        @cut_short = @elsewhere = @view_without_list = false
      end

      # Most of a list's text is "a ", ", " or " and ", which say nothing.
      def list_text(text, bold)
        return if bold || text.bytesize < " (dead)".bytesize

        @cut_short = true if CUT_SHORT.match?(text)
        describe_latest(text)
      end

      def close_list(in_view)
        place.listed(whole: !@cut_short) unless in_view
      end

      def end_line; end

      def prompt
        place.prompt
        @were_here = []
        @listed = @cut_short = @elsewhere = @view_without_list = false
      end

      def finish
        prompt
        @driver.end_refresh
      end

      private

      def name_the_room(subtitle)
        place.name(subtitle) if subtitle
      end

      def move(number)
        @listed = @elsewhere = @cut_short = false
        place.move(number)
        @target_id = nil unless @game.gemstone? # GemStone says so itself
        start_refresh
        @driver.move
        @were_here = []
      end

      def list_targets(values)
        entries = values.to_s.split(",").map { |entry| entry[/\A#(-?\d+)\z/, 1] }
        @target_id = entries.first
        @target_ids = entries.compact
      end

      def start_refresh
        remember_who_is_here
        @driver.begin_refresh
        @facade.clear_room
      end

      def remember_who_is_here
        @were_here |= @host.current_room_ids
        @were_here = @were_here.last(MOST_REMEMBERED) if @were_here.size > MOST_REMEMBERED
      end

      def here?(id) = @host.current_room_ids.include?(id.to_i)

      # Whether it was in this room before the list that is being read.
      def was_here?(id) = @were_here.include?(id.to_i)

      # Where there is no room window, a view with no list in it is the only sign that everyone has gone.
      def empty_the_room_if_viewed_so
        open_list(true) if @view_without_list
      end

      def dead?(tag) = tag["dead"] == "1"

      # The server sometimes pads the attribute.
      def noun_of(link)
        noun = link["noun"]&.strip
        noun unless noun.nil? || noun.empty?
      end
    end
  end
end
