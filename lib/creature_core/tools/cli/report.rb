# frozen_string_literal: true

require_relative "../../lich/commands/report"
require_relative "../checkout"
require_relative "command"

module CreatureCore
  module CLI
    # Prints a CreatureCore::Report.
    class Report < Command
      USAGE = "report [LICH_DIR]\n\nWith no folder, it uses the one in the LICH_DIR environment variable, if any."

      def call(operands)
        folder = operands.any? ? lich_folder(operands) : ENV.fetch("LICH_DIR", "")
        lines = folder.empty? ? without_a_lich : on_files(Checkout.new(File.expand_path(folder)))
        lines.each { |line| @console.say(line) }
      end

      private

      def without_a_lich = CreatureCore::Report.lines("no folder was given", Surroundings.refusal)

      def on_files(lich)
        CreatureCore::Report.lines(lich.version, Surroundings.refusal, Game::ALL - lich.games) do
          lich.recognition(lich.games).findings
        end
      end
    end
  end
end
