# frozen_string_literal: true

require "json"
require "tempfile"

require_relative "support/report"
require_relative "support/streams"
require_relative "support/timing"

# Times a crowded synthetic zone, and watches memory through a simulated day in the example zone.
module PracticeBench
  SIDE = 16
  ROUNDS = 1000
  WAYS = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] }.freeze
  SQUARES = [*0...SIDE].product([*0...SIDE]).freeze
  SPECIES = {
    hare: { name: "hare", health: 20, pack: 4, emotes: ["nibbles."] },
    wolf: { name: "wolf", health: 70, hostile: true, radius: 2, pack: 3, eats: ["hare"], starves_after: 3000 },
    guard: { name: "guard", health: 60, emotes: ["hums."] }
  }.freeze

  class << self
    def run
      puts RUBY_DESCRIPTION
      zone = crowded_zone
      Report.table("#{Report.number(ROUNDS)} rounds in #{SQUARES.size} rooms, writing the stream",
                   ["Game", "Fewest alive", "Most alive", "Rounds a second"],
                   %i[gs dr].map { |game| [game, *speed(game, zone)] })
      Report.table("Resident memory in a 24-hour hunt, through the feed", ["Game", "Hour 2", "Hour 12", "Hour 24"],
                   %i[gs dr].map { |game| [game, *memory_by_hour(game).values_at(1, 11, 23)] })
    end

    private

    def speed(game, zone)
      session = CreatureCore::Practice::Session.new(game:, zone:)
      alive = []
      seconds = File.open(File::NULL, "wb") do |output|
        Array.new(ROUNDS) do
          alive << session.world.mobs.count(&:alive?)
          Timing.seconds { output.write(session.command(session.next_command)) }
        end
      end
      [*alive.minmax, ROUNDS / seconds.sum].map { |figure| Report.number(figure) }
    end

    def memory_by_hour(game)
      CreatureCore::Practice::Hunt.run(game:) do |hunt|
        Array.new(24) do
          Streams::ROUNDS_AN_HOUR.times { hunt.command }
          GC.start || Report.resident_memory(Process.pid)
        end
      end
    end

    def crowded_zone
      Tempfile.create(%w[crowded .yml]) do |file|
        file.write(JSON.generate({ version: 1, name: "Crowded", start: key(0, 0), species: SPECIES,
                                   rooms:, clusters:, patrols:, residents: }))
        file.close
        CreatureCore::Practice::Zone.load(file.path)
      end
    end

    def key(column, row) = "r#{column}_#{row}"

    def rooms
      SQUARES.to_h do |column, row|
        exits = WAYS.transform_values { |across, down| [column + across, row + down] }
                    .select { |_, square| SQUARES.include?(square) }.transform_values { |square| key(*square) }
        [key(column, row), { title: "Crowded, #{column} by #{row}", exits: }]
      end
    end

    def clusters
      SQUARES.each_with_index.map do |square, index|
        { room: key(*square), species: (index % 7).zero? ? "wolf" : "hare", most: 4, every: 10 }
      end
    end

    def patrols
      (0...SIDE).to_h do |row|
        ["row#{row}", { loop: "yo-yo", waypoints: [0, SIDE - 1].map { |column| { room: key(column, row), dwell: 3 } } }]
      end
    end

    def residents
      SQUARES.first(4 * SIDE).to_h do |column, row|
        ["guard#{key(column, row)}", { species: "guard", room: key(column, row), patrol: "row#{row}" }]
      end
    end
  end
end

PracticeBench.run
