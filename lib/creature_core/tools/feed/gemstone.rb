# frozen_string_literal: true

require_relative "dialect"

module CreatureCore
  class Feed
    # In a GemStone room list, a creature's tag comes just before its bold link.
    class GemStone < Dialect
      RIDING = /\bwho is riding\b/

      def initialize(game)
        super
        @waiting_tags = {}
        @corpse_ids = []
      end

      def status(id, attributes, in_list)
        if in_list || @cut_short
          @waiting_tags[id] = attributes
        elsif here?(id)
          @facade[id]&.sync_crtr_status(attributes)
        end
      end

      def open_list(in_view)
        @waiting_tags.clear unless in_view
        super
        @corpse_ids.clear
        @latest = @ridden = nil
      end

      def list_link(name, link, bold)
        id = link["exist"] if bold
        @latest = id && track(name, id, noun_of(link))
        @ridden = false
      end

      # A list that was cut short may be followed by more of its tags, and by a view that names them.
      def close_list(in_view)
        super
        share_target_list
        track_unnamed if in_view && !@cut_short
        @driver.end_refresh unless @cut_short
      end

      def prompt
        empty_the_room_if_viewed_so
        track_unnamed if @cut_short
        super
      end

      private

      def move(number)
        @waiting_tags.clear
        super
      end

      def describe_latest(text)
        return unless @latest

        @corpse_ids << @latest.id.to_s if CORPSE.match?(text)
        @ridden = true if RIDING.match?(text) && @latest.crtr_flag?(:rider)
      end

      def list_targets(values)
        super
        share_target_list
      end

      def track(name, id, noun)
        tag = @waiting_tags.delete(id)
        known = @host[id]
        rename(known, name, noun) if known && known.name != name && (known.name.nil? || own_corpse?(id, tag))
        creature = @facade.register(name, id, noun) or return
        inferred = @ridden ? { mount: true } : {}
        tag ? creature.sync_crtr_status(tag) : NewerMethods.infer_flags(creature, inferred)
        creature
      end

      def own_corpse?(id, tag) = tag && dead?(tag) && was_here?(id)

      # It stays the same creature, so that no listener hears of it leaving. Its template goes by its name.
      def rename(creature, name, noun)
        creature.name = name
        creature.noun = noun
        return unless creature.instance_variable_defined?(:@template_looked_up)

        creature.remove_instance_variable(:@template_looked_up)
      end

      def track_unnamed
        @waiting_tags.each { |id, attributes| @facade.register(nil, id)&.sync_crtr_status(attributes) }
        @waiting_tags.clear
      end

      # For a creature that has had no tag, the game's own target list is all there is to go by.
      def share_target_list = NewerMethods.list_targets(@host, @target_ids - @corpse_ids)
    end
  end
end
