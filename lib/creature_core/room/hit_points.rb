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

        # With no tracker and no simulation, it is the program that adds the damage.
        def remedy(game)
          return "a simulation under :lich_5_20 counts none. Use the :current rules." if Driver.simulated_game == game

          step = step_for(Game.constant(TRACKER)) or return
          "this Lich knows them only from its combat tracker, which is not counting damage. #{step}, or update Lich."
        end

        # The tracker's thread dies with the script that turns it on. Lich starts another at the next login.
        def step_for(tracker)
          return unless tracker.respond_to?(:enabled?)
          return "Type `;e Combat::Tracker.enable!` and restart Lich" unless tracker.enabled?

          stats = tracker.respond_to?(:stats) ? tracker.stats : {}
          return "Restart Lich" if stats[:worker_alive] == false

          "Type `;e Combat::Tracker.configure(track_damage: true)`" if stats.dig(:settings, :track_damage) == false
        end
      end
    end
  end
end
