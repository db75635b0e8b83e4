# frozen_string_literal: true

module CreatureCore
  module Standalone
    # A GemStone creature's part in the Unarmed Combat System. All of it goes stale with time.
    module UnarmedCombat
      UCS_TTL = 120
      UCS_SMITE_TTL = 15

      attr_accessor :ucs_smote, :ucs_updated
      attr_writer :ucs_position, :ucs_tierup

      def position_to_tier(position)
        case position
        when 1, "1", "decent" then 1
        when 2, "2", "good" then 2
        when 3, "3", "excellent" then 3
        end
      end

      def set_ucs_position(position)
        tier = position_to_tier(position) or return

        @ucs_tierup = nil unless tier == @ucs_position
        @ucs_position = tier
        @ucs_updated = Native.now
        debug_log("UCS: position=#{tier}")
      end

      def set_ucs_tierup(attack_type)
        @ucs_tierup = attack_type
        @ucs_updated = Native.now
        debug_log("UCS: tierup=#{attack_type}")
      end

      def smite!
        @ucs_smote = @ucs_updated = Native.now
        debug_log("UCS: smote!")
      end

      def clear_smote
        @ucs_smote = nil
        @ucs_updated = Native.now
        debug_log("UCS: smote cleared")
      end
    end
  end
end
