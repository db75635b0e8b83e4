# frozen_string_literal: true

require_relative "api"

module CreatureCore
  # The commands of creature_core.lic. They live here so that updating the gem updates them.
  module Script
    BENCH_SECONDS = 0.1

    class << self
      # Returns the lines to show.
      def run(command)
        case command.to_s.downcase
        when "", "on" then turn_on
        when "off" then CreatureCore.disable || ["off; Lich is using its own creature code"]
        when "status" then status
        when "bench" then bench
        else ["use status, on, off or bench"]
        end
      end

      private

      def turn_on
        CreatureCore.enable unless native_count == CreatureCore.status.size
        return [] unless Loader.loaded? || Takeover.switched_off? || Game.loaded.empty? # it has said why

        native_count.zero? ? status.first(1) : ["on; #{native_count} of #{CreatureCore.status.size} units are native"]
      end

      def native_count = CreatureCore.status.count { |_unit, finding| finding[:native] }

      def status
        CreatureCore.status.map do |unit, finding|
          "#{unit}: #{finding[:native] ? "native, as Lich #{finding[:lich]}" : "not native: #{finding[:reason]}"}"
        end
      end

      # Only reads, so it is safe in mid-hunt.
      def bench
        return ["nothing is native, so there is nothing to compare"] if native_count.zero?

        calls = bench_calls(Game.loaded.first.facade)
        native = calls.transform_values { |call| nanoseconds(call) }
        lich = without_the_gem { calls.transform_values { |call| nanoseconds(call) } }
        ["creatures in the room: #{Game.loaded.first.facade.in_room.size}"] + calls.keys.map do |name|
          "#{name}: #{native[name].round} ns, Lich #{lich[name].round} ns (#{(lich[name] / native[name]).round(1)}x)"
        end
      end

      def bench_calls(facade)
        id = (facade.in_room.first&.id || 1).to_s
        { "Creature[id]" => -> { facade[id] }, "in_room" => -> { facade.in_room },
          "in_room(:not_dead, :prone)" => -> { facade.in_room(:not_dead, :prone) }, "targets" => -> { facade.targets } }
      end

      def without_the_gem
        CreatureCore.disable
        yield
      ensure
        CreatureCore.enable
      end

      # The best of many short runs, since the game goes on meanwhile.
      def nanoseconds(call)
        finish = clock + BENCH_SECONDS
        best = Float::INFINITY
        while (start = clock) < finish
          200.times { call.call }
          best = [best, clock - start].min
        end
        best * 1e9 / 200
      end

      def clock = Process.clock_gettime(Process::CLOCK_MONOTONIC)
    end
  end
end
