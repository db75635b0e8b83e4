# frozen_string_literal: true

module CreatureCore
  module Practice
    # A resident's day: its schedule, then its patrol, then conversation.
    class Routine
      CHAT_ODDS = 6
      CHAT_COOLDOWN = 60

      # The lines left to say, and the two mobs in the order that they next speak.
      Chat = Struct.new(:lines, :speakers, :spoken_in)

      def initialize(world, mob, residents)
        @world = world
        @mob = mob
        @resident = mob.resident
        @residents = residents
        @quiet_until = 0
        @walked_in = -1
      end

      # Returns whether the mob did something. Sleeping counts.
      def act = follow_schedule || patrol || converse

      def emotes = segment&.emotes

      protected

      attr_accessor :chat, :quiet_until

      def free? = @mob.alive? && !@mob.foe && !@mob.asleep && @walked_in < @world.round - 1

      def open_to_chat? = chat.nil? && @world.round >= quiet_until && free?

      private

      def segment = @resident.schedule&.fetch(@world.hour)

      def walk(goal)
        moved = @world.walk(@mob, goal)
        @walked_in = @world.round if moved
        moved
      end

      def follow_schedule
        now = segment or return
        on_the_way = now.room && now.activity != "patrol" && walk(now.room)
        @mob.asleep = now.activity == "sleep" && !on_the_way
        on_the_way || @mob.asleep
      end

      # A schedule's own patrol comes first; the resident's runs whenever the schedule names no room.
      def patrol
        route = segment&.patrol || (@resident.patrol unless segment&.room)
        restart(route) unless route == @route
        follow(route) if route
      end

      def follow(route)
        return if @stop == route.waypoints.size # a oneshot that has finished

        room, dwell = route.waypoints[@stop]
        return true if walk(room)

        @dwelt += 1
        return if @dwelt <= dwell

        next_stop(route)
        next_room, = route.waypoints[@stop]
        walk(next_room) if next_room
      end

      def restart(route)
        @route = route
        @stop = @dwelt = 0
        @heading = 1
      end

      def next_stop(route)
        count = route.waypoints.size
        @heading = -@heading if route.loop == "yo-yo" && !(@stop + @heading).between?(0, count - 1)
        @stop = route.loop == "oneshot" ? @stop + 1 : (@stop + @heading) % count
        @dwelt = 0
      end

      def converse
        start_chat if open_to_chat? && @world.one_in?(CHAT_ODDS)
        talk = chat or return
        return true if talk.spoken_in == @world.round
        return end_chat(talk) unless talk.lines.any? && talk.speakers.all? { |mob| listening?(mob) }

        speak(talk)
        true
      end

      def listening?(mob) = mob.room == @mob.room && mob.routine.free?

      def speak(talk)
        talk.spoken_in = @world.round
        @world.show(talk.speakers.rotate!.last, %(says, "#{talk.lines.shift}"))
      end

      def start_chat
        relations = @resident.relations
        resident = relations.keys.find { |other| ready?(@residents.fetch(other)) } or return

        pair = [@mob, @residents.fetch(resident)].rotate(@world.random.rand(2))
        talk = Chat.new(@world.pick(relations[resident]).dup, pair)
        pair.each { |mob| mob.routine.chat = talk }
      end

      def ready?(mob) = mob.room == @mob.room && mob.routine.open_to_chat?

      def end_chat(talk)
        talk.speakers.each do |mob|
          mob.routine.chat = nil
          mob.routine.quiet_until = @world.round + CHAT_COOLDOWN
        end
        nil
      end
    end
  end
end
