# frozen_string_literal: true

require_relative "wire/dragonrealms"
require_relative "wire/gemstone"
require_relative "wire/linked_dragonrealms"

module CreatureCore
  module Practice
    # A hunter in a World. Each method returns what the server would send, up to a prompt.
    class Session
      HELP = "Please rephrase that command.  This practice world knows look, attack, target, face, stance, stand, " \
             "assess, loot, search, wait and directions."

      MOST_UNANSWERED = 20

      attr_reader :game, :world

      # The first few commands that got only the line of help.
      attr_reader :unanswered

      # With `linked`, DragonRealms' names come in links. GemStone's always do.
      def initialize(game:, seed: 1, zone: Zone.load, linked: false)
        @world = World.new(zone, seed)
        @game = Game.find(game)
        @unanswered = []
        dragonrealms = linked ? Wire::LinkedDragonRealms : Wire::DragonRealms
        @wire = (@game.gemstone? ? Wire::GemStone : dragonrealms).new(@world)
      end

      def login = @wire.login + @wire.arrival + @wire.update

      # A command that the world knows takes one round. The zone's reply replaces its words, unless it is a move.
      def command(text)
        words = text.b.downcase.split
        verb, _, target = words.join(" ").delete_prefix("go ").partition(" ")
        return @wire.update if verb.start_with?("_") # a front end's settings

        verb = Wire::SHORT_WAYS.fetch(verb, verb)
        own = reply_to(verb, target)
        world.advance if own
        zones = world.zone.replies.find(words, game) unless Zone::DIRECTIONS.include?(verb)
        (zones ? @wire.reply(zones) : own || help_with(words)) + @wire.update
      end

      # What a plain hunter would do next.
      def next_command
        if quarry then world.one_in?(5) ? "assess" : "attack"
        elsif corpses.any? then "loot"
        else
          ways = world.hunter_room.exits.keys
          ways.any? && world.one_in?(4) ? world.pick(ways) : "wait"
        end
      end

      # The hunter's room as the world has it, in the terms of CreatureCore::Room#to_h.
      def record = world.occupants.map { |mob| @wire.record(mob) }

      private

      def help_with(words)
        command = words.join(" ")
        unanswered << command unless unanswered.size == MOST_UNANSWERED || unanswered.include?(command)
        @wire.line(HELP)
      end

      def reply_to(verb, target)
        case verb
        when "wait" then ""
        when "look", "l" then @wire.view
        when "assess" then @wire.assessment
        when "attack", "kill" then attack(target.empty? ? chosen || quarry : named(living, target))
        when "loot", "search" then loot(target.empty? ? corpses.first : named(corpses, target))
        when *Zone::DIRECTIONS then go(world.hunter_room.exits[verb])
        else prepare(verb, target)
        end
      end

      # These change nothing in the world.
      def prepare(verb, target)
        case verb
        when "target", "face" then aim(target)
        when "stance" then @wire.stance(target)
        when "stand" then @wire.line("You are already standing.")
        end
      end

      def aim(target)
        @chosen = ["", "random", "next"].include?(target) ? quarry : named(living, target)
        @wire.target = @chosen
        return @wire.line("You are no longer targeting anything.") if target == "clear"

        @chosen ? @wire.aim(@chosen) : @wire.no_such_thing
      end

      def living = world.occupants.select(&:alive?)

      def chosen = living.find { |mob| mob.equal?(@chosen) }

      def quarry = world.occupants.find { |mob| mob.alive? && mob.species.hostile }

      def corpses = world.occupants.reject(&:alive?)

      def named(mobs, target) = mobs.find { |mob| ["##{mob.id}", mob.species.noun, mob.species.name].include?(target) }

      def go(room)
        return @wire.line("You can't go there.") unless room

        world.move_hunter(room)
        @wire.arrival
      end

      def attack(mob)
        return @wire.no_such_thing unless mob

        damage = 5 + world.random.rand(30)
        mob.foe = :hunter
        mob.stunned_until = world.round + 3 if world.one_in?(4)
        mob.prone_until = world.round + 4 if world.one_in?(6)
        world.wound(mob, damage)
        @wire.target = mob
        @wire.attack(mob, damage)
      end

      def loot(mob)
        return @wire.no_such_thing unless mob

        undigested = mob.stomach.select { |_, gone_at| gone_at > mob.died_at.to_i }.keys
        world.remove_corpse(mob)
        found = undigested.empty? ? "nothing" : "some #{undigested.join(" and ")}"
        @wire.about("You search ", mob, " and find #{found}.")
      end
    end
  end
end
