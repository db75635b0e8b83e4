# frozen_string_literal: true

require_relative "../takeover/checkout"
require_relative "command"

module CreatureCore
  module CLI
    # Reports what CreatureCore.status would, from a Lich's files alone.
    class Doctor < Command
      USAGE = "doctor LICH_DIR"

      def call(operands)
        lich = Takeover::Checkout.new(lich_folder(operands))
        @console.say(Text.printable("Lich #{lich.version || "of unknown version"} in #{lich.folder}"))
        Game::ALL.each { |game| report(game, lich.recognition([game]).results) }
        @console.note("CREATURE_CORE=off is set here, which would keep all of it out.") if Takeover.switched_off?
        Extension.native
      end

      private

      def report(game, results)
        rows = results.map do |result|
          [result.unit.name, *(result.native? ? ["native", "as Lich #{result.step}"] : ["Lich's", result.reason])]
        end
        @console.say("")
        @console.table([game.name, "Code", "Why"], rows) { |index| results[index].native? ? :good : :warning }
      end
    end
  end
end
