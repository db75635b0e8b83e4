# frozen_string_literal: true

require_relative "assess_row"
require_relative "dialect"

module CreatureCore
  class Feed
    # The part of a dialect that reads DragonRealms' assess window.
    class AssessStream < Dialect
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
