# frozen_string_literal: true

module CreatureCore
  module Practice
    # One creature of the world, living or dead. Times are round numbers.
    class Mob
      attr_reader :id, :origin, :species, :cluster, :resident, :stomach
      # The species whose fears limit where it walks. It is nil for residents, who go anywhere.
      attr_reader :wild
      attr_accessor :room, :health, :foe, :asleep, :stunned_until, :prone_until, :died_at, :fed_at,
                    :leader, :followers, :routine

      # It comes from a cluster, or is a resident.
      def initialize(id, origin, round)
        @id = id
        @origin = origin
        @species = origin.species
        if origin.is_a?(Zone::Resident)
          @resident = origin
        else
          @cluster = origin
          @wild = species
        end
        @health = species.health
        @fed_at = round
        @stunned_until = @prone_until = 0
        @stomach = {}
        @followers = []
      end

      def alive? = died_at.nil?

      def home = (leader || self).origin.room

      def title = "#{species.name.match?(/\A[aeiou]/) ? "an" : "a"} #{species.name}"

      def statuses(round)
        return ["prone"] unless alive?

        { "sleeping" => asleep, "stunned" => round < stunned_until, "prone" => round < prone_until }
          .select { |_, active| active }.keys
      end

      def flags
        { "hostile" => species.hostile, "disengaged" => species.hostile && foe != :hunter, "dead" => !alive? }
          .select { |_, active| active }.keys
      end

      def inspect = "#<#{self.class} #{id} #{species.name}>"
    end
  end
end
