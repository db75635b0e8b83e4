# frozen_string_literal: true

module CreatureCore
  module CLI
    # What `replay` prints: rooms or events, as text or data.
    class ReplayView
      def initialize(console, options)
        @console = console
        @options = options
        @shown = []
      end

      def watch(game)
        @game = game
        @plain_data = Room::PlainData.new(game)
        @query = compile(game, @options.fetch(:filter, []))
        @events&.close
        @events = CreatureCore.room(game.facade).subscribe(capacity: 1_000_000) if @options[:events]
      end

      def prompt(time)
        if @events then show_events(time)
        elsif @options[:each] then show_room(time) { |creatures| creatures != @shown }
        end
      end

      def finish(time)
        if @options[:format] == "onlyworlds" then export
        elsif @events || (@options[:each] && @printed) then prompt(time)
        else show_room(time) { true }
        end
        @events&.close
      end

      private

      def json? = @options[:format] == "json"

      def compile(game, filters)
        Room::Query.new(game, filters, nil)
      rescue ArgumentError => e
        raise UsageError, e.message
      end

      def export
        require_relative "../bestiary/only_worlds"
        @console.say(CreatureCore::Bestiary::OnlyWorlds.new(@game).add_creatures(@query.to_a).to_json)
      end

      def show_room(time)
        room = @plain_data.room(@query.to_a, time)
        return unless yield room[:creatures]

        json? ? @console.say(Room::PlainData.json(room)) : show_table(room)
        @shown = room[:creatures]
        @printed = true
        @console.flush
      end

      def show_table(room)
        creatures = room[:creatures]
        @console.say("") if @printed
        count = "#{creatures.empty? ? "no" : creatures.size} #{creatures.one? ? "creature" : "creatures"}"
        @console.say("#{@game.name}#{" at #{clock(room[:time])}" if room[:time]}: #{count}")
        return if creatures.empty?

        rows = creatures.map { |creature| row(creature) }
        @console.table(rows.first.keys, rows.map(&:values)) { |index| :faint unless creatures[index][:targetable] }
      end

      def row(creature)
        { "Id" => creature[:id], "Name" => creature[:name] || "(unnamed)",
          "Target" => creature[:targetable] ? "yes" : "no", **game_columns(creature),
          "Statuses" => creature[:statuses], "Flags" => creature[:flags] }
      end

      def game_columns(creature)
        return { "HP" => creature.values_at(:current_hp, :max_hp).join("/") } if @game.gemstone?

        { "Range" => creature[:range], "Position" => creature.values_at(:relation, :target).compact.join(" "),
          "Balance" => creature[:balance], "Conditions" => creature[:conditions] }
      end

      # The end of a stun is of interest to whoever filters on stuns, though the creature no longer matches.
      def show_events(time)
        while (event = @events.next(timeout: 0))
          next unless @query.names.include?(event.name) || @query.match?(event.creature)

          @console.say(json? ? event_json(event, time) : event_line(event, time))
        end
        @console.flush
      end

      def event_json(event, time)
        Room::PlainData.json({ time:, type: event.type, name: event.name, active: event.active,
                              creature: @plain_data.creature(event.creature) })
      end

      def event_line(event, time)
        detail = event.type == :flag_changed ? "#{event.name}=#{event.active}" : event.name
        who = "#{Text.utf8(event.creature.name) || "(unnamed)"} (#{event.creature.id})"
        Text.printable([time && clock(time), event.type.name.ljust(14), who, detail].compact.join("  "))
      end

      def clock(time) = Time.at(time).utc.strftime("%F %T UTC")
    end
  end
end
