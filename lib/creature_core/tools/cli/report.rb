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
        lich = Takeover::Checkout.new(File.expand_path(folder)) unless folder.empty?
        CreatureCore::Report.on_files(lich).each { |line| @console.say(line) }
      end
    end
  end
end
