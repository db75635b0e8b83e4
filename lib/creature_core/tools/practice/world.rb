# frozen_string_literal: true

require_relative "mob"
require_relative "routine"
require_relative "wildlife"

module CreatureCore
  module Practice
    # The creatures of a zone, and the round that moves them.
    class World
      FIRST_ID = 100_001
      DAWN = 1_800_079_200 # 06:00 UTC
      CORPSE_ROUNDS = 24
      EMOTE_ODDS = 30

      attr_reader :zone, :round, :random, :hunter_room

      def initialize(zone, seed)
        @zone = zone
        @random = Random.new(seed)
        @round = 0
        @hunter_room = zone.start
        @mobs = {}
        @occupants = zone.rooms.values.to_h { |room| [room, {}] }.compare_by_identity
        @living = Hash.new { |counts, where| counts[where] = Hash.new(0).compare_by_identity }.compare_by_identity
        @free_ids = []
        @seen = []
        populate
      end

      def time = DAWN + (round * SECONDS_PER_ROUND)

      def hour = time / 3600 % 24

      def mobs = @mobs.values

      def occupants(room = hunter_room) = @occupants.fetch(room).values

      # How many of a species are alive in a room, or from a cluster.
      def count(room_or_cluster, species) = @living[room_or_cluster][species]

      def cleared? = mobs.none? { |mob| mob.alive? && mob.species.hostile }

      # What the hunter has seen happen since the last call: a mob and the rest of a sentence.
      def sights = @seen.shift(@seen.size)

      def one_in?(odds) = random.rand(odds).zero?

      def pick(choices) = choices[random.rand(choices.size)]

      def advance
        @round += 1
        @wildlife.replenish
        mobs.each { |mob| sweep(mob) }
      end

      def show(mob, words)
        @seen << [mob, words] if mob.room == hunter_room
      end

      # As on the server, the id that has been free longest is used again.
      def spawn(origin, room = origin.room)
        mob = Mob.new(@free_ids.shift || (FIRST_ID + @mobs.size), origin, round)
        tally(origin, mob, 1)
        place(@mobs[mob.id] = mob, room)
        show(mob, "appears.")
        mob
      end

      def move(mob, room)
        show(mob, "goes #{mob.room.exits.key(room)}.") if mob.room == hunter_room
        displace(mob)
        place(mob, room)
        show(mob, "arrives.")
        mob
      end

      # Returns the mob if it took a step.
      def walk(mob, goal)
        room = zone.atlas.step(mob.room, goal, mob.wild) unless mob.room == goal
        move(mob, room) if room
      end

      def move_hunter(room)
        occupants.each { |mob| mob.foe = nil if mob.foe == :hunter }
        @hunter_room = room
      end

      def wound(mob, damage)
        mob.asleep = false
        kill(mob, "collapses and dies.") if (mob.health -= damage) <= 0
      end

      def kill(mob, words)
        [mob.room, mob.origin].each { |where| tally(where, mob, -1) }
        mob.died_at = round
        mob.foe = mob.asleep = nil
        @wildlife.leave_pack(mob)
        show(mob, words)
      end

      def remove_corpse(mob)
        show(mob, "decays away.")
        displace(mob)
        @mobs.delete(mob.id)
        @free_ids << mob.id
      end

      private

      def populate
        @wildlife = Wildlife.new(self)
        residents = zone.residents.to_h { |resident| [resident, spawn(resident)] }
        residents.each_value { |mob| mob.routine = Routine.new(self, mob, residents) }
        zone.clusters.each { |cluster| cluster.most.times { spawn(cluster) } }
        sights
      end

      def tally(where, mob, change) = @living[where][mob.species] += change

      def place(mob, room)
        mob.room = room
        @occupants[room][mob.id] = mob
        tally(room, mob, 1)
      end

      def displace(mob)
        @occupants[mob.room].delete(mob.id)
        tally(mob.room, mob, -1) if mob.alive?
      end

      # The first of these that acts takes the mob's whole round.
      def sweep(mob)
        died_at = mob.died_at
        if died_at.nil?
          fight(mob) || mob.routine&.act || @wildlife.act(mob) || emote(mob)
        elsif round - died_at >= CORPSE_ROUNDS
          remove_corpse(mob)
        end
      end

      def fight(mob)
        mob.foe = :hunter if mob.species.hostile && !mob.asleep && mob.room == hunter_room
        return true if round < mob.stunned_until
        return mob.foe && @wildlife.struggle(mob) unless mob.foe == :hunter

        show(mob, "lunges at you, and misses.") if one_in?(2)
        true
      end

      def emote(mob)
        pool = mob.routine&.emotes || mob.species.emotes
        show(mob, pick(pool)) if !pool.empty? && one_in?(EMOTE_ODDS)
      end
    end
  end
end
