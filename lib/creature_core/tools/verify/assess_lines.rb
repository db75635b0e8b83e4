# frozen_string_literal: true

module CreatureCore
  module Verify
    # Assess rows, from the ordinary to the absurd.
    class AssessLines
      NAMES = ["A jeol moradu", "You", "you", "Brenna", "A hound with a notched ear", "A rat (big)", "An Élan",
               "x"].freeze
      CONDITIONS = ["cursed", "friendly", "immobile", "hidden", "poisoned", "and", "sand", "band and"].freeze
      LEVELS = ["solidly", "off", "slightly off", "very badly", "badly", "hopelessly", "Solidly", "stuff", ""].freeze
      BALANCES = %w[balanced balance imbalanced unbalanced BALANCED balances].freeze
      RELATIONS = ["facing", "flanking", "behind", "moving to flank", "moving behind", "moving to face", "in front of",
                   "beside", "advancing on", "next to", "to left of", "to the right of", "to flank", "circling",
                   ""].freeze
      TARGETS = ["you", "YOU", "Corwin", "a rat (2)", "a rat(17)", "(3)", "a bat at rest", ""].freeze
      RANGES = ["melee", "pole weapon", "missile", "MISSILE", "pole  weapon", "missilé", "long"].freeze
      ENDINGS = [".", ".  | F", ".  | F\r\n", "", "r", ". | F | G", " |  F  \n\nmore", "é", "_"].freeze
      NOISE = [" ", "  ", "\n", "\r\n", "\t", "\v", "\f", "\0", "(", ")", " (", ") is ", ":", "|", " | ", ",", " and ",
               "7", "9" * 25, " at ", " at melee range", "é", "Ø", "\u00A0", "表", "ポ", "'", "-",
               "assess your combat situation"].freeze
      ENCODINGS = %w[UTF-8 UTF-8 BINARY BINARY BINARY US-ASCII Windows-1252 ISO-8859-1 Shift_JIS UTF-16LE].freeze

      def initialize(random)
        @random = random
      end

      def row
        number = pick(["", "", "1: ", "12:", "#{"8" * 22}: ", "3 : "])
        roughen("#{pick(NAMES)} (#{number}#{plain_status}) #{pick(%w[is is are IS was])} #{pick(RELATIONS)} " \
                "#{pick(TARGETS)} at #{pick(RANGES)} range#{pick(ENDINGS)}")
      end

      def status = roughen(plain_status)

      def roughen(text)
        text = text.dup
        pick([0, 0, 0, 1, 1, 2, 5]).times { mutate(text, @random.rand(text.size + 1)) }
        recode(text, pick(ENCODINGS))
      end

      private

      def pick(choices) = choices[@random.rand(choices.size)]

      def plain_status
        parts = Array.new(@random.rand(3)) { pick(CONDITIONS) }
        parts.insert(pick([-1, -1, 0]), "#{pick(LEVELS)} #{pick(BALANCES)}")
        parts.join(pick([" and ", " and ", ", ", ", and "]))
      end

      def mutate(text, at)
        case @random.rand(5)
        when 0 then text[at, 1] = ""
        when 1 then text[at, 4] = text[at, 4].swapcase
        when 2 then text.insert(text.index(" ", at) || at, pick(NOISE))
        else text.insert(at, pick(NOISE))
        end
      end

      def recode(text, encoding)
        return text.force_encoding(encoding) if %w[BINARY US-ASCII].include?(encoding)
        return text.encode(encoding, undef: :replace) unless @random.rand(60).zero?

        text.b.insert(@random.rand(text.bytesize + 1), "\xFF".b).force_encoding("UTF-8")
      end
    end
  end
end
