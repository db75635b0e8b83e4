# frozen_string_literal: true

require_relative "../login"

module CreatureCore
  module Practice
    # Writes what the hunter sees as the game's XML. The subclasses have each game's own way of saying it.
    # It draws no random number, so what it says never changes what a seed gives.
    class Wire
      BALANCES = ["badly balanced", "off balance", "solidly balanced", "nimbly balanced"].freeze
      INDICATORS = %w[KNEELING PRONE SITTING STANDING STUNNED HIDDEN INVISIBLE DEAD WEBBED JOINED BLEEDING].freeze
      SHORT_WAYS = { "n" => "north", "s" => "south", "e" => "east", "w" => "west", "u" => "up", "d" => "down",
                     "ne" => "northeast", "nw" => "northwest", "se" => "southeast", "sw" => "southwest" }.freeze
      DESCRIPTION = "This is part of a synthetic practice world."
      ROUNDTIME = 2

      # The mob that the hunter last aimed at, or nil.
      attr_writer :target

      def initialize(world)
        @world = world
        @shown = {}
      end

      def login
        indicators = INDICATORS.map { %(<indicator id="Icon#{_1}" visible="#{_1 == "STANDING" ? "y" : "n"}"/>) }
        Login.xml(game, "This is a synthetic hunt in #{escape(@world.zone.name)}.") + <<~XML
          #{indicators.join}
          <dialogData id='minivitals'>#{vitals.map { |id, text| bar(id, 100, text) }.join}</dialogData>
          #{character}<spell>None</spell><left>Empty</left><right exist="900001" noun="broadsword">broadsword</right>
        XML
      end

      def line(text) = "#{escape(text)}\n"

      def reply(reply)
        text = reply.lines.map { line(_1) }.join
        reply.mono ? %(<output class="mono"/>\n#{text}<output class=""/>\n) : text
      end

      def about(before, mob, after) = "#{before}#{name(mob, capital: before.empty?)}#{escape(after)}\n"

      def arrival
        subtitle = " - #{subtitle(room.title, room.number)}".encode(xml: :attr)
        @shown = tags
        "<nav rm='#{room.number}'/><streamWindow id='main' title='Story' subtitle=#{subtitle}/>" \
          "#{room_window(@shown)}#{view}"
      end

      # The room in the main window, as `look` shows it.
      def view
        things, after = things_in_view(tags)
        <<~XML
          <resource picture="0"/><style id="roomName" />[#{escape(room.title)}] (#{room.number})
          <style id=""/><style id="roomDesc"/>#{DESCRIPTION}  <style id=""/>#{things}
          #{after}#{paths}
          <compass>#{room.exits.keys.map { |way| %(<dir value="#{SHORT_WAYS.key(way) || way}"/>) }.join}</compass>
        XML
      end

      def assessment
        rows = @world.occupants.select(&:alive?).each_with_index.map do |mob, index|
          %(<popStream/><pushStream id="assess"/>#{assess_row(mob, index + 1)}\n)
        end
        heading = %(<pushStream id="assess"/><clearStream id="assess"/>You assess your combat situation...\n)
        "#{heading}#{rows.join}<popStream/>"
      end

      # The blow's round has yet to pass, and the roundtime counts from its end.
      def attack(mob, damage)
        "<roundTime value='#{@world.time + SECONDS_PER_ROUND + ROUNDTIME}'/>#{blow(mob, damage)}"
      end

      # What happened, whatever has changed in the room, and the prompt.
      def update
        sights = @world.sights.map { |mob, words| about("", mob, " #{words}") }
        "#{sights.join}#{changes(tags)}#{target_list}#{Login.prompt(@world.time)}"
      end

      def record(mob)
        { id: mob.id, statuses: mob.statuses(@world.round), flags: mob.flags,
          targetable: mob.alive? && mob.flags.include?("hostile") }
      end

      private

      def room = @world.hunter_room

      def escape(text) = text.encode(xml: :text)

      def bar(id, value, text) = "<progressBar id='#{id}' value='#{value}' text='#{text}'/>"

      def paths = "Obvious paths: #{room.exits.empty? ? "none" : room.exits.keys.map { "<d>#{_1}</d>" }.join(", ")}"

      def sentence(items) = items.size < 2 ? items.join : "#{items[..-2].join(", ")} and #{items.last}"

      def tags = @world.occupants.to_h { |mob| [mob, tag(mob)] }

      def tag(mob)
        flags = (mob.flags + mob.statuses(@world.round)).map { |flag| %( #{flag}="1") }
        %(<crtrStatus exist="#{mob.id}"#{health(mob)}#{flags.join}/>)
      end

      def changes(tags)
        return "" if tags.to_a == @shown.to_a

        @shown = tags
        list(tags)
      end

      def assessed_name(mob) = mob.title.capitalize

      def assess_row(mob, number)
        position = mob.foe == :hunter ? "facing you at melee" : "behind you at missile"
        balance = BALANCES[((mob.health * BALANCES.size) - 1) / mob.species.health]
        "<d cmd='look ##{mob.id}'>#{assessed_name(mob)}</d> (#{number}: #{balance}) is #{position} range.  " \
          "| <d cmd='face ##{mob.id}'>F</d>"
      end
    end
  end
end
