# frozen_string_literal: true

require_relative "../../spec/support/subject"

$LOAD_PATH.unshift(Subject::LIB)
require "creature_core/practice"

# Synthetic streams from the practice world, for the benchmarks that need a long one.
module Streams
  ROUNDS_AN_HOUR = 3600 / CreatureCore::Practice::SECONDS_PER_ROUND
  FIRST_FRESH_ID = 195_000_000
  GAMES = { gs: "GemStone", dr: "DragonRealms" }.freeze

  # Spawns faster than the hunter kills, so that it is all combat.
  BUSY_ZONE = File.expand_path("busy_zone.yml", __dir__)

  # With no login, so that it can be played again and again. With `fresh_ids`, no two creatures share an id.
  # That is as in the game, whereas the practice world has a dozen that keep coming back.
  def self.hunt(game, hours:, fresh_ids: false)
    session = CreatureCore::Practice::Session.new(game:, zone: CreatureCore::Practice::Zone.load(BUSY_ZONE))
    serials = Hash.new { |known, mob| known[mob] = (FIRST_FRESH_ID + known.size).to_s }.compare_by_identity
    ids = {}
    Array.new((hours * ROUNDS_AN_HOUR).round) do
      stream = session.command(session.next_command)
      session.world.mobs.each { |mob| ids[mob.id.to_s] = serials[mob] }
      fresh_ids ? stream.gsub(/\b100\d{3}\b/, ids) : stream
    end.join
  end
end
