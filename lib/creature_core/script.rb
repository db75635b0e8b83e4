# frozen_string_literal: true

require_relative "api"
require_relative "lich/commands/status_text"

# What creature_core.lic requires.
module CreatureCore
  autoload :Report, File.expand_path("lich/commands/report", __dir__)
  autoload :Stopwatch, File.expand_path("lich/commands/stopwatch", __dir__)
  autoload :VerifyInGame, File.expand_path("tools/verify_in_game", __dir__)

  # The commands of creature_core.lic. They live here so that updating the gem updates them.
  module Script
    class << self
      # Returns the lines to show.
      def run(command)
        case command.to_s.downcase.split
        in ["report"] then Report.on_running_lich
        in ["detail"] then details
        in ["version"] then ["version #{VERSION}"]
        in words then CreatureCore.standalone? ? [StatusText::BUILT_IN] : run_on_lichs_classes(words)
        end
      end

      private

      def run_on_lichs_classes(words)
        case words
        in [] | ["on"] then turn_on
        in ["off"] then turn_off
        in ["status"] then StatusText.overview
        in ["bench"] then Stopwatch.run.first(1)
        in %w[bench detail] then Stopwatch.run
        in ["verify"] | ["verify", _] then VerifyInGame.run(words[1])
        else ["use on, off, status, detail, bench, verify, report or version"]
        end
      end

      def details
        CreatureCore.standalone? || StatusText.on? ? StatusText.details(CreatureCore.status) : [StatusText.summary]
      end

      def turn_on
        CreatureCore.enable unless StatusText.all_native?
        StatusText.after_turning_on
      end

      def turn_off
        Switch.turn_off do
          EventBoard.detach unless CreatureCore.autoload?(:EventBoard)
          Room.stop_listeners(Switch::OFF) unless CreatureCore.autoload?(:Room)
        end
        [StatusText::TURNED_OFF]
      end
    end
  end
end
