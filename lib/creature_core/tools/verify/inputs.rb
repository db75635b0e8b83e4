# frozen_string_literal: true

require_relative "assess_lines"

module CreatureCore
  module Verify
    # Random arguments. They are drawn from small pools, so that calls keep meeting the same creatures.
    class Inputs
      ATTRIBUTES = %w[immobile webbed sleeping disoriented stunned rooted calmed kneeling prone sitting flying hovering
                      hidden hostile disengaged dead ascended inferior AscensionBoss MiniBoss challenging rider mount
                      sympathetic unheard_of].freeze
      STATUSES = %w[stunned prone web calm bind sleep webbed rooted immobilized sleeping blind roundtime dazed silenced
                    PRONE Web odd é].freeze
      FLAGS = %w[hostile dead disengaged mini_boss sympathetic immobile prnoe not_dead].freeze
      NAMES = ["kobold", "Glowing Kobold", "cave troll", "animated corpse", "animated slush", "ancient kraken tentacle",
               "spectral arm", "a jeol moradu", "thing ...", "gnome é", nil].freeze
      DESCRIPTIONS = ["a moradu", "The  MOTH ", "jeol", "jeol moradu", "some kraken tentacle", "ancient kraken",
                      "ken tentacle", "cave\ttroll", "troll", "a", "a ", ""].freeze
      ODD_IDS = ["-4", " 3", "3x", "1_0", "", "+2", "007", 2.9, nil, 2**62, "9" * 18, -(2**63) + 1].freeze
      HUGE_IDS = [2**63, -(2**63), "9" * 30, 2**70].freeze

      FIGURES = ["40", "90", "0", "-16", "+7", "007", "12hp", "", " 5", "5\n", "1_0", "9" * 25, "é", "\xFF", 40,
                 nil].freeze

      class SubHash < Hash; end

      attr_reader :lines

      def initialize(seed)
        @random = Random.new(seed)
        @lines = AssessLines.new(@random)
      end

      def pick(*choices) = choices[@random.rand(choices.size)]

      def one_in?(odds) = @random.rand(odds).zero?

      def upto(most) = @random.rand(most + 1)

      def id
        return pick(*HUGE_IDS) if one_in?(1500)
        return pick(*ODD_IDS) if one_in?(25)

        upto(14).then { |number| pick(number, number.to_s, number.to_s.b) }
      end

      def text(word) = word && pick(word.dup, word.b)

      def name = text(pick(*NAMES))

      def noun = text(pick("kobold", "arm", "Tentacles", "palpi", "moradu", nil))

      def word(list) = pick(*list).then { |word| pick(word.to_sym, word, word.dup, word.b) }

      def status = word(STATUSES)

      def flag = word(STATUSES + FLAGS)

      def filters = Array.new(pick(0, 0, 1, 1, 2, 3)) { word([pick("", "not_") + pick(*STATUSES.first(12), *FLAGS)]) }

      def duration = pick(nil, nil, nil, 0, 3, 20, -1, 2.5, 1r / 3, 10**12, 10**30)

      def body_part = pick(:head, "leftArm", :nerves, "tail")

      def tag
        attributes = Array.new(upto(pick(2, 4, 12))) { [pick(*ATTRIBUTES), pick("1".b, "1".b, "1".b, "1", "0".b)] }.to_h
        attributes["hostile"] = "1".b unless one_in?(3)
        %w[health maxhealth].each { |name| attributes[name] = figure unless one_in?(4) } if one_in?(2)
        one_in?(20) ? odd_tag(attributes) : attributes
      end

      def linked_noun = one_in?(3) ? text(pick(" moth ", " ", "", "Troll")) : noun

      def link_nouns(id) = one_in?(4) ? {} : { id => linked_noun }

      def description = pick(name, noun, :moradu, /kobold/, *DESCRIPTIONS)

      private

      def figure = one_in?(4) ? pick(*FIGURES) : pick(*FIGURES.first(4)).b

      def odd_tag(attributes)
        pick(-> { attributes.transform_keys(&:to_sym) }, -> { attributes.merge("prone" => 1, "dead" => nil) },
             -> { Hash.new { |_, key| "1" if key == "stunned" }.merge(attributes) }, -> { attributes.freeze },
             -> { attributes.transform_keys(&:dup).compare_by_identity }, -> { SubHash[attributes] }).call
      end
    end
  end
end
