# frozen_string_literal: true

require_relative "view"

module CreatureCore
  class Replay
    # The last room, or with --each every room that differs from the one before.
    class Rooms < View
      def prompt(time)
        show(time) { |room| room != (@shown || []) } if @options[:each]
      end

      def finish(time)
        return export if @options[:format] == "onlyworlds"

        @shown ? prompt(time) : show(time) { true }
      end

      private

      def export
        require_relative "../export/only_worlds"
        @console.say(Export::OnlyWorlds.new(@game).add_creatures(creatures).to_json)
      end

      def show(time)
        room = @plain_data.room(creatures, time)
        listed = room[:creatures]
        state = json? || listed.empty? ? listed : [listed, room_name, @feed.target_id]
        return unless yield state

        json? ? @console.say(Room::PlainData.json(room)) : show_table(listed, time)
        @shown = state
        @console.flush
      end

      def show_table(listed, time)
        say("") if @shown
        count = "#{listed.empty? ? "no" : listed.size} #{listed.one? ? "creature" : "creatures"}"
        say("#{@game.name}#{" at #{Window.clock(time)}" if time}#{" in [#{room_name}]" if room_name}: #{count}")
        return if listed.empty?

        rows = listed.map { |creature| row(creature) }
        @console.table(rows.first.keys, rows.map(&:values)) { |index| :faint unless listed[index][:targetable] }
      end

      def row(creature)
        { "Id" => creature[:id], "Name" => marked(creature[:name] || "(unnamed)", creature[:id]),
          "Targetable" => creature[:targetable] ? "yes" : "no", **game_columns(creature),
          "Statuses" => creature[:statuses], "Flags" => creature[:flags] }
      end

      def game_columns(creature)
        return { "HP" => creature.values_at(:current_hp, :max_hp).join("/") } if @game.gemstone?

        { "Range" => creature[:range], "Position" => creature.values_at(:relation, :target).compact.join(" "),
          "Balance" => creature[:balance], "Conditions" => creature[:conditions] }
      end
    end
  end
end
