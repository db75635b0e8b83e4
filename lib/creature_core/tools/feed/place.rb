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

      # Whether a view with this heading is of this room.
      def shown_by?(heading)
        return false unless same_room?(heading)

        @known = true
        name(heading)
        true
      end

      # Whether nothing in this heading says that it is another room's.
      def could_be_shown_by?(heading)
        title, number = Heading.read(heading)
        number && @number ? number == @number : [nil, title].include?(@title)
      end

      private

      # Rooms share names, so a name alone is believed only where the view could add something.
      def same_room?(heading)
        return false unless could_be_shown_by?(heading)
        return true if @arriving || (@number && Heading.read(heading).last)

        @title ? !whole_list? : !@known
      end
    end
  end
end
