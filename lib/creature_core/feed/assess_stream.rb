# frozen_string_literal: true

require_relative "assess_row"

module CreatureCore
  class Feed
    # The part of a dialect that reads DragonRealms' assess window.
    module AssessStream
      def element(name, attributes)
        case name
        when "d" then @row&.add_command(attributes["cmd"])
        when "pushStream" then @row = (AssessRow.new if attributes["id"] == "assess")
        when "popStream" then close_row
        else super
        end
      end

      def in_assess_row? = !@row.nil?

      def assess_text(text, _link) = @row.add_text(text)

      private

      def close_row
        entry = @row&.entry
        @row = nil
        @target_id = entry[:target_id] if entry && entry[:self]
        @facade.feed_assess(entry) if entry && !entry[:self] && !entry[:pc]
      end
    end
  end
end
