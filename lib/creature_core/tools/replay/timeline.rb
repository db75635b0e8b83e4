# frozen_string_literal: true

require_relative "view"

module CreatureCore
  class Replay
    # What happened, one event to a line.
    class Timeline < View
      CAPACITY = 1_000_000

      def watch(game)
        super
        close
        @events = CreatureCore.room(game.facade).subscribe(*event_types, capacity: CAPACITY)
      end

      def skip(_time) = each_event { nil }

      def prompt(time)
        each_event do |event|
          if matches?(event)
            json? ? @console.say(as_json(event, time)) : show(event, time)
          end
        end
        @console.flush
      end

      def close = @events&.close

      private

      def event_types = Room::Subscription::TYPES

      def each_event
        while (event = @events.next(timeout: 0))
          yield event
        end
      end

      # The end of a stun is of interest to whoever filters on stuns, though the creature no longer matches.
      def matches?(event)
        wanted?(event.creature) && (@query.names.any?(event.name) || @query.match?(event.creature))
      end

      def as_json(event, time)
        Room::PlainData.json({ time:, type: event.type, name: event.name, active: event.active,
                               creature: @plain_data.creature(event.creature) })
      end

      # Whoever leaves does so from the room that was last named.
      def show(event, time)
        say("[#{@named = room_name}]") if room_name && room_name != @named && event.type != :left
        creature = event.creature
        detail = event.type == :flag_changed ? "#{event.name}=#{event.active}" : event.name
        who = marked("#{name_of(creature)} (#{creature.id})", creature.id)
        say([time && Window.clock(time), event.type.name.ljust(14), who, detail].compact.join("  "))
      end
    end
  end
end
