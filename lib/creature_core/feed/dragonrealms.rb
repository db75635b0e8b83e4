# frozen_string_literal: true

require_relative "assess_row"
require_relative "dialect"

module CreatureCore
  class Feed
    # DragonRealms sends a room's tags after its list, in the list's order. Older streams have no
    # links, so names are paired with ids by position, and only if there are as many of each.
    class DragonRealms < Dialect
      MOST_PAIRS = 10_000

      def initialize(game)
        super
        @names = []
        @tags = []
        @were_here = []
      end

      def element(name, attributes)
        case name
        when "d" then @row&.add_command(attributes["cmd"])
        when "pushStream" then @row = (AssessRow.new if attributes["id"] == "assess")
        when "popStream" then close_row
        else super
        end
      end

      def in_assess_row? = !@row.nil?

      def assess_text(text, link)
        @row.add_text(text)
        @row.add_noun(link["exist"], noun_of(link)) if link && current_rules?
      end

      def status(id, attributes, _in_list)
        was_gone = !@names.empty? && gone?(id)
        @facade.sync(id, attributes)
        @tags << [id, attributes, was_gone] if @tags.size < MOST_PAIRS
      end

      def open_list
        @were_here = @host.current_room_ids
        super
        @names.clear
        @tags.clear
        @before_link = nil
      end

      def list_text(text, bold)
        @names << text if bold
        @before_link = (text if bold)
      end

      def list_link(name, link, bold)
        article = @before_link
        @before_link = nil
        id = link["exist"]
        return unless bold && id
        return @facade.register(name, id, link["noun"])&.apply_room_name(name) unless current_rules?

        @names.pop if article # it was the start of this name, not a name of its own
        name_linked(article ? article + name : name, id, noun_of(link))
      end

      def prompt
        @tags.zip(@names) { |tag, name| name_by_position(name, *tag) } if @tags.size == @names.size
        @names.clear
        @tags.clear
      end

      private

      def close_row
        entry = @row&.entry
        @row = nil
        @facade.feed_assess(entry) if entry && !entry[:self] && !entry[:pc]
      end

      def name_linked(name, id, noun)
        known = @host[id]
        @host.forget(id) if known && recycled?(known, name, noun, gone?(id))
        @facade.register(name, id, noun)&.apply_room_name(name, noun)
      end

      def name_by_position(name, id, attributes, was_gone)
        creature = @facade[id] or return
        if current_rules? && recycled?(creature, name, nil, was_gone)
          @host.forget(id)
          creature = @facade.sync(id, attributes)
        end
        creature&.apply_room_name(name)
      end

      # A list and an assess can word one creature differently, so while it stays, a new name proves little.
      def recycled?(known, name, noun, was_gone)
        return false if known.name == name || known.name.nil? || known.name.casecmp?(name)

        was_gone || !known.matches?(noun || name.split.last)
      end

      def gone?(id) = !@were_here.include?(id.to_i) || @facade[id]&.crtr_flag?(:dead)
    end
  end
end
