# frozen_string_literal: true

require_relative "dragonrealms"

module CreatureCore
  module Practice
    class Wire
      # Names have links, and on arrival the tags come twice: after the room window, and after the view.
      class LinkedDragonRealms < DragonRealms
        def record(mob) = { **super, noun: mob.species.noun }

        private

        def name(mob, capital: false)
          article = mob.title.delete_suffix(mob.species.name)
          link = %(<a exist="#{mob.id}" noun="#{mob.species.noun}">#{mob.species.name}</a>)
          "<pushBold/>#{capital ? article.capitalize : article}#{link}<popBold/>"
        end

        def listed_name(mob) = "<pushBold/>#{name(mob)}<popBold/>"

        def assessed_name(mob) = name(mob, capital: true)

        def room_window(tags) = super + tags.values.join
      end
    end
  end
end
