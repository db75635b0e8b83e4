# frozen_string_literal: true

require_relative "place"

module CreatureCore
  class Feed
    # What a game makes of the things that Markup finds. This is the part that both games share.
    #
    # A burst is everything up to a prompt. Under the current rules, the room is what its last list, view
    # or batch of tags says, and all of those that come in one burst are one refresh.
    class Dialect
      CUT_SHORT = /\b(?:some|a lot of) other stuff\b/
      CORPSE = /\A (?:(?:that|which) (?:is|appears) dead|\(dead\))/

      # `target_id` is the id of the player's own target, or nil.
      attr_reader :place, :target_id

      def initialize(game)
        @game = game
        @facade = game.facade
        @host = game.host
        @place = Place.new
      end

      def element(name, attributes)
        case name
        when "nav" then move(attributes["rm"])
        when "streamWindow" then attributes["subtitle"]&.then { place.name(_1) if attributes["id"] == "main" }
        end
      end

      # Whether the list in this view is to be read.
      def open_view(heading)
        here = place.shown_by?(heading)
        return false unless current_rules?

        @elsewhere = !here
        @view_without_list = here && place.windowless?
        here && !(@listed && place.whole_list?)
      end

      # A view that follows a list only says more of the same room.
      def open_list(in_view)
        start_refresh unless in_view && @listed
        @listed = true
        @cut_short = @elsewhere = @view_without_list = false
      end

      def list_text(text, bold)
        @cut_short = true if !bold && current_rules? && text.include?("other stuff") && CUT_SHORT.match?(text)
      end

      def close_list(in_view)
        place.listed(whole: !@cut_short) unless in_view
      end

      def in_assess_row? = false

      def end_line; end

      def prompt
        place.prompt
        @listed = @cut_short = @elsewhere = @view_without_list = false
      end

      def finish
        prompt
        Room.roster_complete(@game)
      end

      private

      def move(number)
        place.move(number)
        @listed = @elsewhere = false
        @target_id = nil unless @game.gemstone? # GemStone says so itself
        start_refresh
      end

      # Where there is no room window, a view with no list in it is the only sign that everyone has gone.
      def empty_the_room_if_viewed_so
        open_list(true) if @view_without_list
      end

      def start_refresh
        Room.roster_underway(@game)
        @facade.clear_room
      end

      def current_rules? = CreatureCore.rules == :current

      # The server sometimes pads the attribute.
      def noun_of(link) = current_rules? ? link["noun"]&.strip&.then { |noun| noun unless noun.empty? } : link["noun"]
    end
  end
end
