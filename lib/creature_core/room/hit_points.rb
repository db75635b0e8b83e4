# frozen_string_literal: true

require_relative "readers"

module CreatureCore
  class Room
    # Whether anything tells a Lich that a GemStone creature has been hurt.
    module HitPoints
      FILTERS = %i[low_hp hp_below].freeze
      TRACKER = "Lich::Gemstone::Combat::Tracker"

      class << self
        def in_tags?(game) = Readers.has?(game.host, :max_health)

        # `asked` is the filter or event that needs them.
        def check(game, asked)
          return if in_tags?(game)

          remedy = remedy(game)
          return if remedy.nil? || Readers.new(game).overridden?(game.host, %i[current_hp hp_percent low_hp?])

          raise Error, "#{asked.inspect} needs hit points, and #{remedy}"
        end

        private

        # With no tracker and no hunt, it is the program that adds the damage.
        def remedy(game)
          return "a practice hunt under :lich_5_20 counts none. Use the :current rules." if Room.simulated_game == game

          command = command_for(Game.constant(TRACKER)) or return
          "this Lich knows them only from its combat tracker, which is not counting damage. " \
            "Update Lich to 5.23, or type: ;e Combat::Tracker.#{command}"
        end

        def command_for(tracker)
          return unless tracker.respond_to?(:enabled?)
          return "enable!" unless tracker.enabled?

          "configure(track_damage: true)" if tracker.respond_to?(:settings) && tracker.settings[:track_damage] == false
        end
      end
    end
  end
end
