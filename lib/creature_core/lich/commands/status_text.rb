# frozen_string_literal: true

require_relative "../switch"

module CreatureCore
  # How the takeover stands, in lines for a player.
  module StatusText
    OFF = "it is off; to turn it on, type ;creature_core on"
    TURNED_OFF = "off; Lich is using its own creature code, and no creature was lost. " \
                 "Any script that was waiting for the gem's events has been stopped with an error"
    BUILT_IN = "it is built into this Lich, and is its only creature code, so it is always on"

    class << self
      def on? = Takeover.obstacle.nil?
      def all_native? = Takeover.status.each_value.all? { |unit| unit[:native] }

      def summary
        return why_off unless on?
        return "on; all of Lich's creature tracking is sped up" if all_native?

        units = Takeover.status.values
        whole = units.count { |unit| unit[:native] }
        "on; #{whole} of the #{units.size} parts of Lich's creature tracking are fully sped up. " \
          "The others run some of Lich's own code, and the answers are the same"
      end

      def overview
        return [summary] if !on? || all_native?

        [summary, "for the details, type ;creature_core detail"]
      end

      def details(units)
        units.map do |name, unit|
          next "#{name}: native, as #{LichAPI::Revision.describe(unit[:lich])}" if unit[:native]

          "#{name}: #{unit[:partly] ? "partly" : "not"} native: #{unit[:reason]}"
        end
      end

      # If the binary did not load, the takeover has just told the player why.
      def after_turning_on
        binary_failed = !Loader.loaded? && !Surroundings.refusal && Game.loaded.any?
        binary_failed ? [] : [summary]
      end

      private

      def why_off
        obstacle = Takeover.obstacle
        [Takeover::NOT_STARTED, Takeover::TURNED_OFF, Switch::OFF].any?(obstacle) ? OFF : "it is off: #{obstacle}"
      end
    end
  end
end
