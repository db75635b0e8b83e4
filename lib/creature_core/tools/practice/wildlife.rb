# frozen_string_literal: true

module CreatureCore
  module Practice
    # What creatures from clusters do: starve, flee, hunt, keep with their pack, multiply and wander.
    class Wildlife
      HUNGRY_AFTER = 60
      DIGESTION_ROUNDS = 240
      WANDER_ODDS = 12
      MULTIPLY_ODDS = 200

      def initialize(world)
        @world = world
        @atlas = world.zone.atlas
      end

      def replenish
        @world.zone.clusters.each do |cluster|
          @world.spawn(cluster) if cluster.every && (@world.round % cluster.every).zero? && space?(cluster, 1)
        end
      end

      # Returns whether the mob did something.
      def act(mob) = mob.wild && (starve(mob) || flee(mob) || hunt(mob) || follow(mob) || gather(mob) || wander(mob))

      # One round of a fight between creatures. Only the predator does damage.
      def struggle(mob)
        prey = mob.foe
        return mob.foe = nil unless prey.is_a?(Mob) && prey.alive? && prey.room == mob.room
        return true unless mob.species.prey.include?(prey.species)

        @world.wound(prey, 1 + @world.random.rand((mob.species.health / 3) + 1))
        eat(mob, prey) unless prey.alive?
        true
      end

      # A dead leader's pack goes to its first follower.
      def leave_pack(mob)
        mob.leader&.followers&.delete(mob)
        mob.leader = nil
        heir = mob.followers.shift or return
        heir.leader = nil
        take_followers(mob, heir)
      end

      private

      def space?(cluster, times) = @world.count(cluster, cluster.species) < cluster.most * times

      def rounds_unfed(mob) = @world.round - mob.fed_at

      # What eats nothing else grazes at home.
      def starve(mob)
        mob.fed_at = @world.round if mob.species.prey.empty? && !mob.species.monster && mob.room == mob.home
        limit = mob.species.starves_after
        return false unless limit && rounds_unfed(mob) > limit

        @world.kill(mob, "wastes away and dies.")
        true
      end

      def nearest(mob, kinds)
        return if kinds.empty?

        rooms = @atlas.nearby(mob.room, mob.species.radius)
        rooms.find { |room| kinds.any? { |kind| @world.count(room, kind).positive? } }
      end

      # Prey does not always get away.
      def flee(mob)
        danger = nearest(mob, mob.species.predators) or return
        distances = @atlas.distances_to(danger)
        refuge = ways_out(mob).find { |room| distances.fetch(room, Float::INFINITY) > distances[mob.room] }
        @world.move(mob, refuge) if refuge && !@world.one_in?(4)
      end

      def hunt(mob)
        return if rounds_unfed(mob) < HUNGRY_AFTER

        room = nearest(mob, mob.species.prey) or return
        room == mob.room ? pounce(mob) : @world.walk(mob, room)
      end

      def pounce(mob)
        prey = @world.occupants(mob.room).find { |other| other.alive? && mob.species.prey.include?(other.species) }
        return false unless prey

        mob.foe = prey
        prey.foe ||= mob
        @world.show(mob, "pounces on #{prey.title}!")
        true
      end

      def eat(mob, prey)
        mob.foe = nil
        mob.fed_at = @world.round
        mob.stomach["#{prey.species.name} meat"] = @world.round + DIGESTION_ROUNDS
        @world.show(mob, "feeds on #{prey.title}.")
      end

      def follow(mob) = mob.leader && @world.walk(mob, mob.leader.room)

      # Only a leader whose pack has room to spare does either.
      def gather(mob) = !mob.leader && mob.followers.size + 1 < mob.species.pack && (merge(mob) || multiply(mob))

      def merge(mob)
        return if @world.count(mob.room, mob.species) <= mob.followers.size + 1

        other = pack_to_take_in(mob) or return
        enlist(other, mob)
        take_followers(other, mob)
      end

      def multiply(mob)
        cluster = mob.cluster or return
        return if mob.species.monster || mob.followers.empty? || !space?(cluster, 2)

        enlist(@world.spawn(cluster, mob.room), mob) if @world.one_in?(MULTIPLY_ODDS)
      end

      # The larger pack keeps its leader.
      def pack_to_take_in(mob)
        most_followers = [mob.followers.size, mob.species.pack - mob.followers.size - 2].min
        @world.occupants(mob.room).find do |other|
          !other.leader && other.followers.size <= most_followers && other.wild == mob.species &&
            other != mob && other.alive?
        end
      end

      def enlist(mob, leader)
        mob.leader = leader
        leader.followers << mob
      end

      def take_followers(from, leader)
        from.followers.each { |follower| enlist(follower, leader) }
        from.followers.clear
      end

      def wander(mob)
        return if mob.leader || !@world.one_in?(WANDER_ODDS)
        return @world.walk(mob, mob.home) if mob.room != mob.home && @world.one_in?(2)

        rooms = ways_out(mob)
        @world.move(mob, @world.pick(rooms)) unless rooms.empty?
      end

      def ways_out(mob) = @atlas.ways_out(mob.room, mob.species)
    end
  end
end
