# frozen_string_literal: true

module CreatureCore
  class Feed
    # Which room the player is in, and so whether a view in the main window shows that room or another.
    class Place
      # " - Name - 12" in GemStone, " - [Name] (12)" in DragonRealms, and "[Name] (12)" over a view.
      HEADING = /\A(?: - )?\[?(.+?)\]?(?: - (\d+)| \((\d+|\*\*)\))?\s*\z/

      # The room's name, or nil.
      attr_reader :title

      def initialize
        @known = false
        @arriving = false
      end

      def move(number)
        @title = @list = nil
        @number = number
        @known = @arriving = true
      end

      def name(heading)
        @title, number = read(heading)
        @number = number || @number
      end

      def listed(whole:)
        @known = true
        @list = whole ? :whole : :cut
      end

      def prompt = @arriving = false

      # Whether the room window has told us everything that is here.
      def whole_list? = @list == :whole

      def windowless? = @list.nil?

      # Whether a view with this heading is of this room. Rooms share names, so a name alone is believed
      # only where the view could add something.
      def shown_by?(heading)
        title, number = read(heading)
        here = if number && @number then number == @number
               elsif @title then title == @title && (@arriving || !whole_list?)
               else @arriving || !@known
               end
        (@known = true) && name(heading) if here
        here
      end

      private

      def read(heading)
        parts = HEADING.match(heading)&.captures || []
        [parts.first, parts.drop(1).compact.grep(/\d/).first]
      end
    end
  end
end
