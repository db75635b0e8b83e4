# frozen_string_literal: true

require_relative "assess_row"

module CreatureCore
  class Feed
    # The part of DragonRealms' dialect that reads the assess window.
    module AssessStream
      def initialize(game)
        super
        @rows = {}
      end

      def element(name, attributes)
        case name
        when "d" then @row&.add_command(attributes["cmd"])
        when "pushStream" then @row = (AssessRow.new if attributes["id"] == "assess")
        when "clearStream" then forget_rows if attributes["id"] == "assess"
        when "popStream" then close_row
        else super
        end
      end

      def in_assess_row? = !@row.nil?

      def assess_text(text, link)
        @row.add_text(text)
        @row.add_noun(link["exist"], noun_of(link)) if link
      end

      # Nobody is left out until the assess has ended.
      def end_line
        super
        share_rows unless in_assess_row?
      end

      def prompt
        share_rows
        super
      end

      private

      def move(number)
        forget_rows
        share_rows
        super
      end

      def forget_rows
        @rows = {}
        @rows_changed = true
      end

      def share_rows
        @driver.assess(@rows.values) if @rows_changed
        @rows_changed = false
      end

      def close_row
        entry = @row&.entry
        @row = nil
        return if entry.nil? || entry[:pc]

        entry[:self] ? @target_id = entry[:target_id] : @facade.feed_assess(entry)
        @rows[entry.values_at(:self, :id)] = entry if @rows.size < Dialect::MOST_PAIRS
        @rows_changed = true
      end
    end
  end
end
