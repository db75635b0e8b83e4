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
        Loader.native
        Game::ALL.each { |game| report(game, units(lich, game)) }
        @console.note("CREATURE_CORE=off is set here, which would keep all of it out.") if Takeover.switched_off?
      end

      private

      def units(lich, game)
        return Takeover::Finding.by_unit(lich.recognition([game]).findings) if lich.creature_module?

        own = { native: true, reason: "the gem's own classes, once Lich requires creature_core/#{game.folder}" }
        LichAPI::Catalog.units([game]).to_h { |unit| [unit, own] }
                        .merge(Takeover::Finding.by_unit(lich.recognition([]).findings))
      end

      def report(game, units)
        rows = units.map { |name, unit| [name, code_of(unit), unit[:reason] || "as Lich #{unit[:lich]}"] }
        @console.say("")
        @console.table([game.name, "Code", "Why"], rows) { |index| units.values[index][:native] ? :good : :warning }
      end

      def code_of(unit)
        return "native" if unit[:native]

        unit[:partly] ? "partly native" : "Lich's"
      end
    end
  end
end
