# frozen_string_literal: true

require_relative "."

module CreatureCore
  module Practice
    class Wire
      # Names are links, and each tag comes just before its name.
      class GemStone < Wire
        STANCES = %w[offensive advance forward neutral guarded defensive].freeze

        def record(mob)
          species = mob.species
          { **super, name: species.name, noun: species.noun, current_hp: mob.health, max_hp: species.health }
        end

        def stance(word)
          name = STANCES.find { |known| known.start_with?(word) } unless word.empty?
          return line("Usage: STANCE [#{STANCES.join("|")}]") unless name

          "#{stance_bar(name)}You are now in #{name.start_with?("o", "a") ? "an" : "a"} #{name} stance.\n"
        end

        def aim(mob) = about("You are now targeting ", mob, ".")

        def no_such_thing = line("I could not find what you were referring to.")

        private

        def game = Game::GEMSTONE

        def subtitle(title, number) = "#{title} - #{number}"

        def vitals
          { health: 100, mana: 30, stamina: 50, spirit: 10 }.to_h { |id, most| [id, "#{id} #{most}/#{most}"] }
        end

        def character
          "#{stance_bar("defensive")}<dialogData id='encum'>#{bar("encumlevel", 0, "None")}</dialogData>" \
            "<dialogData id='expr'><label id='yourLvl' value='Level 5'/>" \
            "#{bar("mindState", 0, "clear as a bell")}</dialogData>"
        end

        def stance_bar(name)
          percent = STANCES.index(name).to_i * 20
          "<dialogData id='stance'>#{bar("pbarStance", percent, "#{name} (#{percent}%)")}</dialogData>"
        end

        def health(mob) = %( health="#{mob.health}" maxhealth="#{mob.species.health}")

        def name(mob, capital: false)
          article = (capital ? mob.title.capitalize : mob.title).split.first
          %(<pushBold/>#{article} <a exist="#{mob.id}" noun="#{mob.species.noun}">#{mob.species.name}</a><popBold/>)
        end

        # The roll is worked back from the damage.
        def blow(mob, damage)
          <<~XML
            You swing a <a exist="900001" noun="broadsword">broadsword</a> at #{name(mob)}!
              AS: +100 vs DS: +30 with AvD: +30 + d100 roll: +#{damage * 2} = +#{100 + (damage * 2)}
               ... and hit for #{damage} points of damage!
            Roundtime: #{ROUNDTIME} sec.
          XML
        end

        def state(mob)
          mob.alive? ? (" that appears stunned" if @world.round < mob.stunned_until) : " that appears dead"
        end

        def things(tags)
          items = tags.map { |mob, tag| "#{tag}<b> #{name(mob)}</b>#{state(mob)}" }
          "  You also see#{sentence(items)}." if items.any?
        end

        def things_in_view(tags)
          items = tags.map { |mob, tag| "#{tag}<pushBold/>#{name(mob)}<popBold/>#{state(mob)}" }
          [("You also see #{sentence(items)}." if items.any?), nil]
        end

        def list(tags) = "<component id='room objs'>#{things(tags)}</component>\n"

        def room_window(tags)
          <<~XML.chomp
            <clearStream id='room'/><pushStream id='room'/><compDef id='room desc'>#{DESCRIPTION}</compDef>\
            <compDef id='room objs'>#{things(tags)}</compDef>
            <compDef id='room players'></compDef>
            <compDef id='room exits'>#{paths}</compDef>
            <popStream id='room'/>
          XML
        end

        # A wound alone gets a tag of its own; any other change sends the list again.
        def changes(tags)
          same_list = tags.keys == @shown.keys && tags.all? { |mob, tag| flags_in(tag) == flags_in(@shown[mob]) }
          return super unless same_list

          wounds = tags.values - @shown.values
          @shown = tags
          wounds.join
        end

        def flags_in(tag) = tag.sub(/ health="\S+/, "")

        # The drop-down of the combat panel, which starts with the hunter's own target. It is sent when it changes.
        def target_list
          foes = @world.occupants.select { |mob| mob.alive? && (mob.species.hostile || mob == @target) }
          entries = (([@target] & foes) | foes).map { |mob| [mob.species.name, "##{mob.id}"] }
          entries.unshift(["none", "target help"]) unless foes.include?(@target)
          return if entries == @entries

          @entries = entries
          texts, values = entries.transpose
          %(<dialogData id='combat'><dropDownBox id='dDBTarget' value="#{texts&.first}" cmd='target %dDBTarget%' ) +
            %(content_text="#{texts&.join(",")}" content_value="#{values&.join(",")}"/></dialogData>)
        end
      end
    end
  end
end
