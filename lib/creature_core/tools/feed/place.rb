# frozen_string_literal: true

require_relative "heading"

module CreatureCore
  class Feed
    # Which room the player is in, and so whether a view in the main window shows that room or another.
    class Place
      # The room's name, or nil.
      attr_reader :title

      # How often the player has moved.
      attr_reader :moves

      def initialize
        @moves = 0
        @known = false
        @arriving = false
      end

      def move(number)
        @moves += 1
        @title = @list = nil
        @number = number
        @known = @arriving = true
      end

      def name(heading)
        @title, number = Heading.read(heading)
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
        title, number = Heading.read(heading)
        here = if number && @number then number == @number
               elsif @title then title == @title && (@arriving || !whole_list?)
               else @arriving || !@known
               end
        (@known = true) && name(heading) if here
        here
      end
    end
  end
end
