# frozen_string_literal: true

require_relative "assess_stream"
require_relative "current"

module CreatureCore
  class Feed
    # DragonRealms sends a room's tags after its list, in the list's order. Older streams have no
    # links, so names are paired with ids by position, and only if there are as many of each.
    class DragonRealms < Current
      include AssessStream

      MOST_PAIRS = 10_000

      # One bold name of a list. Only a link gives an id and a noun.
      Listed = Struct.new(:name, :id, :noun, :dead)

      # Whether a batch of tags has come with no list before it.
      attr_reader :missed_a_list

      def initialize(game, place)
        super
        @listed_names = []
        @batch = {}
        @line = []
        @last_seen = {}
      end

      def status(id, attributes, _in_list)
        return if @elsewhere

        start_batch if @batch.key?(id) || (@batch.empty? && !@listed)
        @host.forget(id) if attributes["dead"] != "1" && @host[id]&.crtr_flag?(:dead)
        @facade.sync(id, attributes)
        @line << id
        @batch[id] = attributes if @batch.size < MOST_PAIRS
      end

      def assess_text(text, link)
        super
        @row.add_noun(link["exist"], noun_of(link)) if link
      end

      def end_line = @line.clear

      def open_list(in_view)
        remember_batch
        super
        [@listed_names, @batch, @line].each(&:clear)
        @before_link = nil
      end

      def list_text(text, bold)
        super
        @listed_names << Listed.new(text) if bold && @listed_names.size < MOST_PAIRS
        @listed_names.last&.dead = true if !bold && CORPSE.match?(text)
        @before_link = (text if bold)
      end

      def list_link(name, link, bold)
        article = @before_link
        @before_link = nil
        id = link["exist"]
        return unless bold && id

        @listed_names.pop if article # it was the start of this name, not a name of its own
        @listed_names << Listed.new(article ? article + name : name, id, noun_of(link))
      end

      # Whether a linked creature is a corpse shows only after its name.
      def close_list(in_view)
        super
        linked, @listed_names = @listed_names.partition(&:id)
        linked.each { |listed| name_linked(listed) }
      end

      def prompt
        empty_the_room_if_viewed_so
        name_by_position if @batch.size == @listed_names.size && !@cut_short
        keep_those_still_named if @listed && @batch.empty?
        remember_batch
        [@listed_names, @batch].each(&:clear)
        super
      end

      private

      def move(number)
        [@listed_names, @batch, @last_seen].each(&:clear)
        super
      end

      # An id that comes twice shows that this line began another batch, whose list is missing too.
      def start_batch
        @missed_a_list = true
        @batch = @line.uniq.size == @batch.size ? {} : @batch.slice(*@line)
        @listed_names.clear
        start_refresh
        @batch.each_key { |id| @host.mark_in_room(id) }
      end

      # The ids of this room's last batch, each with its name as the list had it.
      def remember_batch
        return if @batch.empty?

        paired = @batch.size == @listed_names.size && !@cut_short
        earlier = @last_seen
        @last_seen = @batch.each_key.with_index.to_h { |id, at| [id, paired ? @listed_names[at].name : earlier[id]] }
      end

      def keep_those_still_named
        left = @last_seen.select { |id, _| @host[id] }
        named = @listed_names.filter_map { |listed| claim(left, listed) }
        kept = @cut_short ? named + (left.keys & @were_here.map(&:to_s)) : named
        (@last_seen.keys & kept).each { |id| @facade.register(nil, id) }
      end

      # Takes from `left` the id that a name most likely stands for. A corpse does not come back to life.
      def claim(left, listed)
        fitting = left.keys.select { |id| listed.dead || !@host[id].crtr_flag?(:dead) }
        fitting = fitting.partition { |id| @host[id].crtr_flag?(:dead) }.flatten
        id = fitting.find { (left[_1] || @host[_1].name)&.casecmp?(listed.name) } ||
             fitting.find { (left[_1] || @host[_1].name).nil? }
        id.tap { left.delete(id) }
      end

      def name_linked(listed)
        name, id, noun, dead = listed.to_a
        known = @host[id]
        revived = known&.crtr_flag?(:dead) && !dead && !was_here?(id)
        @host.forget(id) if revived || (known && recycled?(known, name, noun))
        @facade.register(name, id, noun)&.apply_room_name(name, noun)
      end

      def name_by_position
        @batch.each_with_index do |(id, attributes), at|
          creature = @facade[id] or next
          name = @listed_names.fetch(at).name
          if recycled?(creature, name, nil)
            @host.forget(id)
            creature = @facade.sync(id, attributes)
          end
          creature&.apply_room_name(name)
        end
      end

      # A list and an assess can word one creature differently, so while it stays, a new name proves little.
      def recycled?(known, name, noun)
        return false if known.name == name || known.name.nil? || known.name.casecmp?(name)

        !was_here?(known.id) || !known.name.downcase.split.include?((noun || name.split.last).to_s.downcase)
      end
    end
  end
end
