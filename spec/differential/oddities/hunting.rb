# frozen_string_literal: true

require_relative "states"

# Odd values in the variables that a hunting script asks about.
module OddHunting
  include Impostors

  NOW = Scene::NOW

  # Each limit is met exactly, and missed by less than a nanosecond. A twentieth is a tie, when it is rounded.
  AGES = [0, 15, 120, -4.25r, -0.85r].product([0, 1, -1, 3000, -3000]).map { |age, off| age + (off / 2e9.to_r) }
  MOMENTS = [*OddStates::TIMES, -> { 7 }, -> { NOW + (10**10) }, -> { NOW + (10**7) },
             *AGES.map { |age| -> { NOW - age } }].freeze

  WORDS = [-> {}, -> { false }, -> { :off }, -> { "Off" }, -> { "solidly" }, -> { "slightly off" }, -> { "é" },
           -> { Word.new("odd") }, -> { Impostors.wide("off ") }].freeze
  CONDITIONS = [-> {}, -> { [] }, -> { %w[cursed friendly] }, -> { [:cursed, "friendly"] }, -> { List["odd"] },
                -> { [Impostors.wide("cursed")] }, -> { "not cursed" }].freeze
  DESCRIPTIONS = [-> {}, -> { :troll }, -> { " A big  cave TROLL " }, -> { "cave troll #{"x" * 200}" }, -> { "the " },
                  -> { "É" }, -> { "É cave troll" }, -> { "É cave troll".b }, -> { Text.new("rodent") }].freeze

  class << self
    def run
      %i[@ucs_updated @ucs_smote @stun_estimated_until].each { OddStates.in_creature(_1, MOMENTS, PlainCalls::TIMED) }
      descriptions
    end

    private

    def descriptions
      { "@balance": WORDS, "@conditions": CONDITIONS, "@name": DESCRIPTIONS, "@noun": DESCRIPTIONS }
        .to_a.product([true, nil]) do |(name, values), linked|
          OddStates.in_creature(name, values, PlainCalls::DESCRIBED, Lich::DragonRealms) do |creature|
            creature.instance_variable_set(:@noun_from_server, linked)
          end
        end
    end
  end
end
