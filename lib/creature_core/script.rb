# frozen_string_literal: true

require_relative "api"

module CreatureCore
  # The commands of creature_core.lic. They live here so that updating the gem updates them.
  module Script
    autoload :Proof, File.expand_path("tools/verify_in_game", __dir__)
    autoload :Stopwatch, File.expand_path("lich/commands/stopwatch", __dir__)

    OFF = "it is off; to turn it on, type ;creature_core on"
    BUILT_IN = "it is built into this Lich, and is its only creature code, so it is always on"

    class << self
      # Returns the lines to show.
      def run(command)
        case command.to_s.downcase.split
        in [] | ["on"] then turn_on
        in ["off"] then turn_off
        in ["status"] then [summary, *("for the details, type ;creature_core detail" if on? && !all_native?)]
        in ["detail"] | %w[status detail] then on? ? details : [summary]
        in ["bench"] then bench.first(1)
        in %w[bench detail] then bench
        in words then troubleshoot(words)
        end
      end

      private

      def troubleshoot(words)
        case words
        in ["verify"] | ["verify", _] then Proof.run(words[1])
        in ["report"] then Report.on_running_lich
        in ["version"] then ["version #{VERSION}"]
        else ["use on, off, status, detail, bench, verify, report or version"]
        end
      end

      def on? = CreatureCore.standalone? || Takeover.obstacle.nil?

      def all_native? = CreatureCore.status.each_value.all? { |unit| unit[:native] }

      def turn_on
        CreatureCore.enable unless all_native?
        Loader.loaded? || Surroundings.refusal || Game.loaded.empty? ? [summary] : [] # otherwise it has said why
      end

      def turn_off
        return [BUILT_IN] if CreatureCore.standalone?

        Switch.turn_off
        ["off; Lich is using its own creature code, and no creature was lost. " \
         "Any script that was waiting for the gem's events has been stopped with an error"]
      end

      def summary
        return BUILT_IN if CreatureCore.standalone?
        return why_off unless on?
        return "on; all of Lich's creature tracking is sped up" if all_native?

        units = CreatureCore.status.values
        whole = units.count { |unit| unit[:native] }
        "on; #{whole} of the #{units.size} parts of Lich's creature tracking are fully sped up. " \
          "The others run some of Lich's own code, and the answers are the same"
      end

      def why_off
        obstacle = Takeover.obstacle
        [Takeover::NOT_STARTED, Takeover::TURNED_OFF, Switch::OFF].any?(obstacle) ? OFF : "it is off: #{obstacle}"
      end

      def details
        CreatureCore.status.map do |name, unit|
          next "#{name}: native, as #{LichAPI::Revision.describe(unit[:lich])}" if unit[:native]

          "#{name}: #{unit[:partly] ? "partly" : "not"} native: #{unit[:reason]}"
        end
      end

      def bench = CreatureCore.standalone? || !on? ? [summary] : Stopwatch.compare(Game.loaded.first.facade)
    end
  end
end
