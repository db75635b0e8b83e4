# frozen_string_literal: true

require_relative "dialect"

module CreatureCore
  class Feed
    # In a GemStone room list, a creature's tag comes just before its bold link.
    class GemStone < Dialect
      CUT_SHORT = "some other stuff"
      CORPSE = /\A (?:that (?:is|appears) dead|\(dead\))/
      RIDING = /\bwho is riding\b/

      def initialize(game)
        super
        @waiting_tags = {}
        @target_ids = []
        @corpses = []
      end

      def element(name, attributes)
        return super unless name == "dropDownBox" && attributes["id"] == "dDBTarget"

        @target_ids = attributes["content_value"].to_s.split(",").filter_map { |entry| entry[/\A#(-?\d+)\z/, 1] }
        mark_target_list if current_rules?
      end

      def status(id, attributes, in_list)
        if in_list then @waiting_tags[id] = attributes
        elsif !current_rules? then nil # Lich 5.20 drops these
        elsif @cut_short then track_unnamed(id, attributes)
        elsif @host.current_room_ids.include?(id.to_i) then @facade[id]&.sync_crtr_status(attributes)
        end
      end

      def open_list
        super
        @waiting_tags.clear
        @corpses.clear
        @latest = @ridden = @cut_short = nil
      end

      def list_link(name, link, bold)
        id = link["exist"]
        tracked = bold && id && (@ridden || @waiting_tags.key?(id) || @target_ids.include?(id))
        @latest = (track(name, id, noun_of(link)) if tracked)
        @ridden = false
      end

      def list_text(text, bold)
        return if bold || !current_rules?

        @corpses << @latest if @latest && CORPSE.match?(text)
        @ridden = true if RIDING.match?(text) && @latest&.crtr_flag?(:rider)
        @cut_short = true if text.include?(CUT_SHORT)
      end

      # A list that was cut short may be followed by more of its tags, up to the prompt.
      def close_list
        @waiting_tags.each { |id, attributes| track_unnamed(id, attributes) } if @cut_short
        mark_target_list if current_rules?
        Room.roster_complete(@game) unless @cut_short
      end

      def prompt
        @cut_short = false
      end

      private

      def track(name, id, noun)
        current = current_rules?
        @host.forget(id) if current && @host[id]&.name.nil?
        creature = @facade.register(name, id, noun)
        tag = @waiting_tags.delete(id)
        creature&.sync_crtr_status(tag) if tag
        creature&.infer_crtr_flags(@ridden ? { mount: true } : {}) if current && !tag
        creature
      end

      def track_unnamed(id, attributes) = @facade.register(nil, id)&.sync_crtr_status(attributes)

      # For a creature that has had no tag, the game's own target list is all there is to go by.
      def mark_target_list
        @host.listed_target_ids = @target_ids - @corpses.map { |creature| creature.id.to_s }
      end
    end
  end
end
