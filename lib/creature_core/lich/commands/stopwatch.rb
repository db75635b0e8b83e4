# frozen_string_literal: true

require_relative "status_text"

module CreatureCore
  # Times questions about the present room, with the gem and without. For the second half it turns the takeover
  # off, for about half a second. As with `CreatureCore.disable`, no creature is lost and listeners carry on.
  module Stopwatch
    SECONDS = 0.1
    CALLS = 200

    class << self
      # A line for the player, and then one for each question.
      def run = StatusText.on? ? compare(Game.loaded.first.facade) : [StatusText.summary]

      private

      def compare(facade)
        calls = questions(facade)
        native = calls.transform_values { |call| nanoseconds(call) }
        lich = without_the_gem { calls.transform_values { |call| nanoseconds(call) } }
        ratios = calls.keys.to_h { |name| [name, lich.fetch(name) / native.fetch(name)] }
        details = ratios.map do |name, ratio|
          "#{name}: #{native.fetch(name).round} ns, Lich #{lich.fetch(name).round} ns (#{ratio.round(1)}x)"
        end
        [verdict(facade, ratios.values), *details]
      end

      def verdict(facade, ratios)
        mean = ratios.reduce(1.0, :*)**(1.0 / ratios.size)
        "scripts' questions about this room (creatures: #{facade.in_room.size}) are answered #{mean.round(1)} " \
          "times as fast as without it; for the timings, type ;creature_core bench detail"
      end

      def questions(facade)
        id = (facade.in_room.first&.id || 1).to_s
        { "Creature[id]" => -> { facade[id] }, "in_room" => -> { facade.in_room },
          "in_room(:not_dead, :prone)" => -> { facade.in_room(:not_dead, :prone) },
          "targets" => -> { facade.targets } }
      end

      def without_the_gem
        Takeover.disable
        yield
      ensure
        Switch.turn_on
      end

      # The best of many short runs, since the game goes on meanwhile.
      def nanoseconds(call)
        finish = clock + SECONDS
        best = Float::INFINITY
        while (start = clock) < finish
          CALLS.times { call.call }
          best = [best, clock - start].min
        end
        best * 1e9 / CALLS
      end

      def clock = Process.clock_gettime(Process::CLOCK_MONOTONIC)
    end
  end
end
