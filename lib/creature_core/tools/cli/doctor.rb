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
        Game::ALL.each { |game| report(game, units(lich, game)) }
        notes(lich).each { |note| @console.note(note) }
      end

      private

      def notes(lich)
        dropped = Game::ALL.any? { |game| !lich.games.include?(game) }
        [(release(lich).warning if dropped),
         ("CREATURE_CORE=off is set here, which would keep the takeover out." if Surroundings.switched_off?)].compact
      end

      def release(lich) = Standalone::Release.new(lich.version)

      def units(lich, game)
        return Takeover::Finding.by_unit(lich.recognition([game]).findings) if lich.games.include?(game)

        reason = "the gem's own classes, as #{release(lich).rules_label}, from creature_core/#{game.folder}"
        LichAPI::Catalog.units([game]).to_h { |unit| [unit, { native: true, reason: }] }
                        .merge(Takeover::Finding.by_unit(lich.recognition([]).findings))
      end

      def report(game, units)
        rows = units.map { |name, unit| [name, code_of(unit), reason_for(unit)] }
        @console.say("")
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
