# frozen_string_literal: true

module CreatureCore
  class Feed
    # What a game, under some rules, makes of the things that Markup finds. This is the part that all share.
    class Dialect
      # Bounds the names and tags that DragonRealms keeps for pairing.
      MOST_PAIRS = 10_000

      # `target_id` is the id of the player's own target, or nil.
      attr_reader :place, :target_id

      def initialize(game, place)
        @game = game
        @facade = game.facade
        @host = game.host
        @place = place
        @target_ids = []
      end

      def element(name, attributes)
        case name
        when "nav" then move(attributes["rm"])
        when "streamWindow" then attributes["subtitle"]&.then { place.name(_1) if attributes["id"] == "main" }
        when "dropDownBox" then list_targets(attributes["content_value"]) if attributes["id"] == "dDBTarget"
        end
      end

      def in_assess_row? = false

      def wants?(line) = in_assess_row? || (bold_outlives_lines? && line.include?("Bold"))

      def end_line; end

      def prompt = place.prompt

      def finish
        prompt
        Room.roster_complete(@game)
      end

      private

      def move(number)
        place.move(number)
        @target_id = nil unless @game.gemstone? # GemStone says so itself
        start_refresh
        Room.moved(@game)
      end

      def list_targets(values)
        entries = values.to_s.split(",").map { |entry| entry[/\A#(-?\d+)\z/, 1] }
        @target_id = entries.first
        @target_ids = entries.compact
      end

      def start_refresh
        Room.roster_underway(@game)
        @facade.clear_room
      end
    end
  end
end
