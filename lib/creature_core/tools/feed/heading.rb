# frozen_string_literal: true

module CreatureCore
  class Feed
    # A room's name and the game's number for it, from a window's subtitle or the first line of a view.
    module Heading
      # " - Name - 12", in GemStone's subtitle.
      PLAIN = /\A(?: - )?(.+?)(?: - (-?\d+))?\s*\z/

      # "[Name] (12)". Lich and logxml add their own numbers: "[Name - 412] (u12) (12)". Those are of the
      # player's room even over a view of another, so they prove nothing.
      BRACKETED = /\A(?: - )?\[+(.+?)(?: - (?:-?\d+|\([^()]*\))?)*\]+((?: \([^()]*\))*)\s*\z/

      # [name, number]. Either may be nil.
      def self.read(text)
        name, numbers = BRACKETED.match(text)&.captures
        name ? [name, numbers.to_s[/\((-?\d+)\)/, 1]] : PLAIN.match(text)&.captures || []
      end
    end
  end
end
