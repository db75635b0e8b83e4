# frozen_string_literal: true

require_relative "../checkout"
require_relative "command"

module CreatureCore
  module CLI
    # Reports what CreatureCore.status would, from a Lich's files alone.
    class Doctor < Command
      USAGE = "doctor LICH_DIR"

      def call(operands)
        lich = Checkout.new(lich_folder(operands))
        @console.say(Text.printable("Lich #{lich.version || "of unknown version"} in #{lich.folder}"))
        Loader.native
        Game::ALL.each do |game|
          @console.say("")
          lich.games.include?(game) ? report(game, lich) : report_own_classes(game, lich)
        end
        @console.note("CREATURE_CORE=off is set here, which would keep the takeover out.") if Surroundings.switched_off?
      end

      private

      def report_own_classes(game, lich)
        release = Standalone::Release.new(lich.version)
        @console.say("#{game.name}: Lich has no creature code but the gem's, which acts as #{release.rules_label}")
        warning = release.warning
        @console.say(Text.printable(warning)) if warning
      end

      def report(game, lich)
        units = Takeover::Finding.by_unit(lich.recognition([game]).findings)
        rows = units.map { |name, unit| [name, code_of(unit), reason_for(unit)] }
        @console.table([game.name, "Code", "Why"], rows) { |index| units.values[index][:native] ? :good : :warning }
      end

      def reason_for(unit) = unit[:reason] || "as #{LichAPI::Revision.describe(unit[:lich])}"

      def code_of(unit)
        return "native" if unit[:native]

        unit[:partly] ? "partly native" : "Lich's"
      end
    end
  end
end
