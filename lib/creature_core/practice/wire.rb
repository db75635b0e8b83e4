# frozen_string_literal: true

module CreatureCore
  module Practice
    # Writes what the hunter sees as the game's XML. The subclasses have each game's way with creatures.
    class Wire
      BALANCES = ["badly balanced", "off balance", "solidly balanced", "nimbly balanced"].freeze

      def self.for(game, world) = (game.gemstone? ? GemStone : DragonRealms).new(world)

      def initialize(world)
        @world = world
        @shown = {}
      end

      def login
        <<~XML
          <mode id="GAME"/>
          <playerID id='700001'/>
          <settingsInfo  client="1.0.1.28" major="1" crc='1' instance='#{instance}'/>
          This is a synthetic hunt in #{escape(@world.zone.name)}.
          <app char="Hunter" game="#{instance}" title="Practice"/>
          <endSetup/>
        XML
      end

      def line(text) = "#{escape(text)}\n"

      def about(before, mob, after) = "#{before}#{name(mob, capital: before.empty?)}#{escape(after)}\n"

      def arrival
        room = @world.hunter_room
        title = escape(room.title)
        exits = room.exits.keys.map { |way| "<d>#{way}</d>" }.join(", ")
        <<~XML
          <nav rm='#{room.number}'/><streamWindow id='main' title='Story' subtitle=#{" - #{subtitle(room.title, room.number)}".encode(xml: :attr)}/>\
          <component id='room exits'>Obvious paths: #{exits}</component>
          #{refresh(tags)}[#{title}]
          Obvious paths: #{exits}
          <compass></compass>
        XML
      end

      def assessment
        rows = @world.occupants.select(&:alive?).each_with_index.map do |mob, index|
          %(<popStream/><pushStream id="assess"/>#{assess_row(mob, index + 1)}\n)
        end
        heading = %(<pushStream id="assess"/><clearStream id="assess"/>You assess your combat situation...\n)
        "#{heading}#{rows.join}<popStream/>"
      end

      # What happened, whatever has changed in the room, and the prompt.
      def update
        sights = @world.sights.map { |mob, words| about("", mob, " #{words}") }
        %(#{sights.join}#{changes(tags)}<prompt time="#{@world.time}">&gt;</prompt>\n)
      end

      def record(mob)
        { id: mob.id, statuses: mob.statuses(@world.round), flags: mob.flags,
          targetable: mob.alive? && mob.flags.include?("hostile") }
      end

      private

      def escape(text) = text.encode(xml: :text)

      def tags = @world.occupants.to_h { |mob| [mob, tag(mob)] }

      def tag(mob)
        flags = (mob.flags + mob.statuses(@world.round)).map { |flag| %( #{flag}="1") }
        %(<crtrStatus exist="#{mob.id}"#{health(mob)}#{flags.join}/>)
      end

      def refresh(tags) = list(@shown = tags)

      def changes(tags) = tags.to_a == @shown.to_a ? "" : refresh(tags)

      def assess_row(mob, number)
        position = mob.foe == :hunter ? "facing you at melee" : "behind you at missile"
        balance = BALANCES[((mob.health * BALANCES.size) - 1) / mob.species.health]
        "<d cmd='look ##{mob.id}'>#{mob.title.capitalize}</d> (#{number}: #{balance}) is #{position} range.  " \
          "| <d cmd='face ##{mob.id}'>F</d>"
      end

      # Names are links, and each tag comes just before its name.
      class GemStone < Wire
        def record(mob)
          species = mob.species
          { **super, name: species.name, noun: species.noun, current_hp: mob.health, max_hp: species.health }
        end

        private

        def instance = "GS4"

        def subtitle(title, number) = "#{title} - #{number}"

        def health(mob) = %( health="#{mob.health}" maxhealth="#{mob.species.health}")

        def name(mob, capital: false)
          article = mob.title.split.first.then { capital ? _1.capitalize : _1 }
          %(<pushBold/>#{article} <a exist="#{mob.id}" noun="#{mob.species.noun}">#{mob.species.name}</a><popBold/>)
        end

        def list(tags)
          items = tags.map { |mob, tag| "#{tag}<b> #{name(mob)}</b>#{" that appears dead" unless mob.alive?}" }
          "<component id='room objs'>#{"  You also see#{items.join(",")}." if items.any?}</component>\n"
        end

        # A wound alone gets a tag of its own; any other change sends the list again.
        def changes(tags)
          same_list = tags.keys == @shown.keys && tags.all? { |mob, tag| flags_in(tag) == flags_in(@shown[mob]) }
          same_list ? (tags.values - @shown.values).join.tap { @shown = tags } : super
        end

        def flags_in(tag) = tag.sub(/ health="\S+/, "")
      end

      # Names have no links, and the tags follow the list.
      class DragonRealms < Wire
        def record(mob) = { **super, name: mob.title, noun: mob.title.split.last }

        private

        def instance = "DR"

        def subtitle(title, number) = "[#{title}] (#{number})"

        def health(_mob) = ""

        def name(mob, capital: false) = "<pushBold/>#{capital ? mob.title.capitalize : mob.title}<popBold/>"

        def list(tags)
          items = tags.keys.map { |mob| "#{name(mob)}#{" (dead)" unless mob.alive?}" }
          sentence = "You also see #{items.join(", ")}." if items.any?
          "<component id='room objs'>#{sentence}</component>\n#{tags.values.join}"
        end
      end
    end
  end
end
