# frozen_string_literal: true

require_relative "."

module CreatureCore
  module Practice
    class Wire
      # Names have no links, and the tags follow the list.
      class DragonRealms < Wire
        HITS = %w[light good solid hard strong heavy].freeze

        def record(mob) = { **super, name: mob.title, noun: mob.title.split.last }

        def stance(word) = line("You are now set to use your #{word[/\A[a-z]+/] || "evasion"} stance.")

        def aim(mob) = line("You turn to face #{mob.title}.")

        def no_such_thing = line("What were you referring to?")

        private

        def game = Game::DRAGONREALMS

        def subtitle(title, number) = "[#{title}] (#{number})"

        def vitals
          %w[health mana stamina spirit concentration].to_h { |id| [id, "#{id == "stamina" ? "fatigue" : id} 100%"] }
        end

        def character = ""

        def health(_mob) = ""

        def name(mob, capital: false) = "<pushBold/>#{capital ? mob.title.capitalize : mob.title}<popBold/>"

        def listed_name(mob) = name(mob)

        def blow(mob, damage)
          <<~XML
            &lt; You slice a broadsword at #{mob.title}.  #{mob.title.capitalize} fails to evade.
            <pushBold/>The broadsword lands a #{HITS[damage / 6]} hit.<popBold/>
            [You're solidly balanced and in good position.]
            [Roundtime #{ROUNDTIME} sec.]
          XML
        end

        def things(tags)
          items = tags.keys.map { |mob| "#{listed_name(mob)}#{" (dead)" unless mob.alive?}" }
          "You also see #{sentence(items)}." if items.any?
        end

        def things_in_view(tags) = [things(tags), tags.values.join]

        def list(tags) = "<component id='room objs'>#{things(tags)}</component>\n#{tags.values.join}"

        # The tags come after the view.
        def room_window(tags)
          <<~XML
            <component id='room desc'>#{DESCRIPTION}</component>
            <component id='room objs'>#{things(tags)}</component>
            <component id='room players'></component>
            <component id='room exits'>#{paths}.</component>
          XML
        end

        def target_list = nil
      end
    end
  end
end
