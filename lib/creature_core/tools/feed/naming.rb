# frozen_string_literal: true

module CreatureCore
  class Feed
    # Gives DragonRealms' creatures their listed names. The game uses ids again, so this also tells a new
    # creature from an old one that is called something else, as some corpses are.
    class Naming
      # The block says whether an id was in this room before the list.
      def initialize(game, &was_here)
        @facade = game.facade
        @host = game.host
        @was_here = was_here
        @links = []
      end

      # A link that only its tag can explain waits for that tag. So do those after it, to keep the room's order.
      def take_links(links)
        @links = links
        name_linked(@links.shift) until @links.empty? || doubtful?(@links.first)
      end

      def before_tag(id, dead)
        position = @links.index { |link| link.id == id }
        if position
          @links.shift(position).each { |link| name_linked(link) }
          name_linked(@links.shift, dead)
        elsif !dead && corpse?(@host[id])
          forget(id)
        end
      end

      # No more tags will come.
      def finish_links
        name_linked(@links.shift) until @links.empty?
      end

      def by_position(id, name, tag, dead)
        creature = @host[id] or return
        if recycled?(creature, name, nil, dead)
          forget(id)
          creature = @facade.sync(id, tag)
        end
        creature&.apply_room_name(name)
      end

      private

      def forget(id) = NewerMethods.forget(@host, id)

      def corpse?(creature) = creature&.crtr_flag?(:dead)

      def doubtful?(link)
        known = @host[link.id]
        known && !link.dead && (corpse?(known) || recycled?(known, link.name, link.noun, false))
      end

      def corpse_has_stayed?(known, name) = corpse?(known) && known.name == name && @was_here.call(known.id)

      # With no tag, a corpse that has stayed is still a corpse.
      def name_linked(link, dead = nil)
        name, id, noun = link.to_a
        known = @host[id]
        dead = link.dead || corpse_has_stayed?(known, name) if dead.nil?
        forget(id) if known && ((corpse?(known) && !dead) || recycled?(known, name, noun, dead))
        creature = @facade.register(name, id, noun)
        NewerMethods.apply_linked_name(creature, name, noun) if creature
      end

      # A list and an assess can word one creature differently, so while it stays, a new name proves little.
      def recycled?(known, name, noun, dead)
        return false if known.name == name || known.name.nil? || known.name.casecmp?(name)
        return true unless @was_here.call(known.id)

        !dead && !known.name.downcase.split.include?((noun || name.split.last).to_s.downcase)
      end
    end
  end
end
