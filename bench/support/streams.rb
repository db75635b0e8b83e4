# frozen_string_literal: true

require_relative "../../spec/support/subject"

$LOAD_PATH.unshift(Subject::LIB)
require "creature_core/practice"

# Synthetic streams from the practice world, for the benchmarks that need a long one.
module Streams
  ROUNDS_AN_HOUR = 3600 / CreatureCore::Practice::SECONDS_PER_ROUND
  GAMES = { gs: "GemStone", dr: "DragonRealms" }.freeze

  # Spawns faster than the hunter kills, so that it is all combat.
  BUSY_ZONE = File.expand_path("busy_zone.yml", __dir__)

  # With no login, so that it can be played again and again.
  def self.hunt(game, hours:)
    session = CreatureCore::Practice::Session.new(game:, zone: CreatureCore::Practice::Zone.load(BUSY_ZONE))
    Array.new((hours * ROUNDS_AN_HOUR).round) { session.command(session.next_command) }.join
  end
end
