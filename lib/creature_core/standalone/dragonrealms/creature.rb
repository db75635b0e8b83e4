# frozen_string_literal: true

require_relative "../creature_base"
require_relative "../creature_facade"

module Lich
  # Lich's namespace for the game.
  module DragonRealms
    # Worst first. Lich defines this in a file that it keeps even when it drops its creature files.
    unless const_defined?(:DR_BALANCE_VALUES, false)
      DR_BALANCE_VALUES = ["completely", "hopelessly", "extremely", "very badly", "badly", "somewhat off", "off",
                           "slightly off", "solidly", "nimbly", "adeptly", "incredibly"].freeze
    end

    # A DragonRealms creature. A tag gives it an id and flags; the room list or an assess names it later.
    class CreatureInstance
      include Lich::Common::CreatureBase

      attr_accessor :name
      attr_reader :id, :noun, :created_at, :assess_number, :relation, :assess_status, :range, :target_id, :target,
                  :target_number, :balance, :conditions, :enriched_at

      # The native scanner reads the same phrases, and uses this only when a script replaces it.
      def self.balance_pattern
        @balance_pattern ||= /\b(#{Regexp.union(DR_BALANCE_VALUES)})\s+(?:im|un)?balanced?\b/i
      end

      # The variables are set in Lich's order, which `inspect`, YAML and Marshal show. A chain sets from the right.
      def initialize(id, noun, name)
        @id = id.to_i
        @noun = noun
        note_noun_source(noun)
        @name = name
        @created_at = CreatureCore::Native.now
        @balance = @target_number = @target = @target_id = @range = @assess_status = @relation = @assess_number = nil
        @conditions = []
        @enriched_at = nil
        @name_from_assess = false
        initialize_status_tracking
      end

      # A name from an assess is tied to the id, so the room list never replaces it.
      def apply_room_name(name) # steep:ignore MethodArityMismatch
        return if @name_from_assess || name.nil?

        @name = name
        @noun = derive_noun(name)
      end

      def enriched? = !@enriched_at.nil?

      def condition?(name) = @conditions.include?(name.to_s)

      private

      # The current rules replace this.
      def note_noun_source(_noun) = nil
    end

    # What DragonRealms scripts call.
    module Creature
      extend Lich::Common::CreatureFacade

      class << self
        private

        def instance_class = CreatureInstance
      end
    end
  end
end
