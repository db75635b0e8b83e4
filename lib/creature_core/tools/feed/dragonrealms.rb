# frozen_string_literal: true

require_relative "assess_stream"
require_relative "dialect"
require_relative "naming"

module CreatureCore
  class Feed
    # DragonRealms sends a room's tags after its list, in the list's order. Older streams have no
    # links, so names are paired with ids by position, and only if there are as many of each.
    class DragonRealms < Dialect
      include AssessStream

      NO_STREAMS = "This log lacks some room lists and every assess, as it does when logxml runs without its " \
                   "`streams` option. Creatures are followed by their tags, but some have no name."

      # One bold name of a list. Only a link gives an id and a noun.
      Listed = Struct.new(:name, :id, :noun, :dead)

      def initialize(game)
        super
        @naming = Naming.new(game) { |id| was_here?(id) }
        @listed_names = []
        @batch = {}
        @line = []
        @last_seen = {}
      end

      # A list was missed if a creature has no name because none came before its batch of tags.
      def warning(has_streams)
        NO_STREAMS if @missed_a_list && !has_streams
      end

      def status(id, attributes, _in_list) = @elsewhere ? take_doubtful_tag(id, attributes) : take_tag(id, attributes)

      def end_line
        super
        @line.clear
      end

      # The tags come again after a view, so one that follows a batch starts another.
      def open_view(heading)
        @doubtful_tags = place.could_be_shown_by?(heading) ? {} : nil
        super || (!@elsewhere && !@batch.empty?)
      end

      def open_list(in_view)
        close_batch
        super
        @line.clear
        @before_link = nil
      end

      def list_text(text, bold)
        super
        @listed_names << Listed.new(text) if bold && @listed_names.size < MOST_PAIRS
        @before_link = bold ? text : nil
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
        return if @listed_names.none?(&:id)

        linked, @listed_names = @listed_names.partition(&:id)
        @naming.take_links(linked)
      end

      def prompt
        empty_the_room_if_viewed_so
        keep_those_still_named if @listed && @batch.empty?
        close_batch
        super
      end

      private

      def take_tag(id, attributes)
        start_batch if @batch.key?(id) || (@batch.empty? && !@listed)
        @naming.before_tag(id, dead?(attributes))
        @facade.sync(id, attributes)
        @line << id
        @batch[id] = attributes if @batch.size < MOST_PAIRS
      end

      # With no room number, a `look` reads like a view of a neighbour of the same name, until it tags someone here.
      def take_doubtful_tag(id, attributes)
        tags = @doubtful_tags or return
        tags[id] = attributes if tags.size < MOST_PAIRS
        return unless here?(id)

        @elsewhere = false
        tags.each { |tagged, tag| take_tag(tagged, tag) }
      end

      def describe_latest(text)
        @listed_names.last&.dead = true if CORPSE.match?(text)
      end

      def move(number)
        close_batch
        @last_seen.clear
        super
      end

      # An id that comes twice shows that another batch has begun, with no list. It began on this line,
      # unless this line has that id too.
      def start_batch
        begun = @line.uniq.size == @batch.size ? {} : @batch.slice(*@line)
        begun.each_key { |id| @batch.delete(id) }
        close_batch
        start_refresh
        begun.each_key { |id| @host.mark_in_room(id) }
        @batch = begun
        @listless = true
      end

      def close_batch
        @naming.finish_links
        name_batch unless @batch.empty?
        @missed_a_list ||= @listless && @batch.any? { |id, _| @host[id]&.name.nil? }
        @listless = false
        @listed_names.clear
        @batch.clear
      end

      # It also remembers the ids, each with its name as the list had it.
      def name_batch
        names = @listed_names if @batch.size == @listed_names.size && !@cut_short
        earlier = @last_seen
        @last_seen = {}
        @batch.each do |id, tag|
          name = names ? names.shift.name : earlier[id]
          @last_seen[id] = name
          @naming.by_position(id, name, tag, dead?(tag)) if names
        end
      end

      def keep_those_still_named
        @naming.finish_links
        left = @last_seen.select { |id, _| @host[id] }
        named = @listed_names.filter_map { |listed| claim(left, listed) }
        kept = @cut_short ? named + left.keys.select { |id| was_here?(id) } : named
        (@last_seen.keys & kept).each { |id| @facade.register(nil, id) }
      end

      # Takes from `left` the id that a name most likely stands for. A corpse does not come back to life.
      def claim(left, listed)
        corpses, living = left.keys.partition { |id| @host[id].crtr_flag?(:dead) }
        candidates = listed.dead ? corpses + living : living
        names = candidates.to_h { |id| [id, left[id] || @host[id].name] }
        found = candidates.find { |id| names[id]&.casecmp?(listed.name) } || names.key(nil)
        left.delete(found)
        found
      end
    end
  end
end
