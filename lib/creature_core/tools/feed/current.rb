# frozen_string_literal: true

require_relative "dialect"

module CreatureCore
  class Feed
    # The part of the current rules that both games share.
    #
    # A burst is everything up to a prompt. The room is what its last list, view or batch of tags says,
    # and all of those that come in one burst are one refresh.
    class Current < Dialect
      CUT_SHORT = /\b(?:some|a lot of) other stuff\b/
      CORPSE = /\A (?:(?:that|which) (?:is|appears) dead|\(dead\))/

      # Only a log that has lost its prompts comes near this.
      MOST_REMEMBERED = 1000

      def initialize(game, place)
        super
        @were_here = []
      end

      def bold_outlives_lines? = false

      def resumes_list?(_line) = true

      # Whether the list in this view is to be read.
      def open_view(heading)
        here = place.shown_by?(heading)
        @elsewhere = !here
        @view_without_list = here && place.windowless?
        here && !(@listed && place.whole_list?)
      end

      # A view that follows a list only says more of the same room.
      def open_list(in_view)
        in_view && @listed ? remember_who_is_here : start_refresh
        @listed = true
        @cut_short = @elsewhere = @view_without_list = false
      end

      # Most of a list's text is "a ", ", " or " and ", which say nothing.
      def list_text(text, bold)
        return if bold || text.bytesize < " (dead)".bytesize

        @cut_short = true if CUT_SHORT.match?(text)
        describe_latest(text)
      end

      def close_list(in_view)
        place.listed(whole: !@cut_short) unless in_view
      end

      def prompt
        super
        @were_here = []
        @listed = @cut_short = @elsewhere = @view_without_list = false
      end

      private

      def move(number)
        @listed = @elsewhere = @cut_short = false
        super
        @were_here = []
      end

      def start_refresh
        remember_who_is_here
        super
      end

      def remember_who_is_here
        @were_here |= @host.current_room_ids
        @were_here = @were_here.last(MOST_REMEMBERED) if @were_here.size > MOST_REMEMBERED
      end

      # Whether it was in this room before the list that is being read.
      def was_here?(id) = @were_here.include?(id.to_i)

      # Where there is no room window, a view with no list in it is the only sign that everyone has gone.
      def empty_the_room_if_viewed_so
        open_list(true) if @view_without_list
      end

      def dead?(tag) = tag["dead"] == "1"

      # The server sometimes pads the attribute.
      def noun_of(link) = link["noun"]&.strip&.then { |noun| noun unless noun.empty? }
    end
  end
end
