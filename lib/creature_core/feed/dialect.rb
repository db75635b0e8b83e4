# frozen_string_literal: true

module CreatureCore
  class Feed
    # What a game makes of the things that Markup finds. This is the part that both games share.
    class Dialect
      def initialize(game)
        @game = game
        @facade = game.facade
        @host = game.host
      end

      def element(name, _attributes)
        start_refresh if name == "nav"
      end

      def open_list = start_refresh

      def close_list; end

      def in_assess_row? = false

      def prompt; end

      def finish
        prompt
        Room.roster_complete(@game)
      end

      private

      def start_refresh
        @facade.clear_room
        Room.roster_underway(@game)
      end

      def current_rules? = CreatureCore.rules == :current

      # The server sometimes pads the attribute.
      def noun_of(link) = current_rules? ? link["noun"]&.strip&.then { |noun| noun unless noun.empty? } : link["noun"]
    end
  end
end
