# frozen_string_literal: true

require_relative "impostors"

# Odd values in each place that a native method takes one, and the wrong number of them.
module OddArguments
  include Impostors

  TEXTS = ["", " ", "\u00A0", " É ", "\xFF", "PRONE", "not_Prone", "stunned", "-12", "+12", "-", "1", "10",
           "9" * 20, "-#{"9" * 20}", "\xA0".dup.force_encoding("ISO-8859-1")].freeze
  WIDE = ["  ".encode("UTF-16LE"), *%w[1 12 webbed].map { Impostors.wide(_1) }].freeze
  VALUES = [*TEXTS, nil, false, 7, 2**70, 1.5, :prone, :Dead, :é, Text.new("stunned"), Spelt.new("prone"), Spelt.new(7),
            [], {}].freeze
  LINE = "A rat (1: prone) is facing a bat at melee range."

  # These take any value, and do with it whatever Lich does.
  ANY_VALUE = {
    **%i[add_status remove_status has_status? flag_active? crtr_flag? sync_crtr_status strict_crtr_integer
         coup_eligible?].to_h { |name| [name, ->(value) { creature.send(name, value) }] },
    **%i[[] mark_in_room forget in_room targets cleanup_old known_flag?]
              .to_h { |name| [name, ->(value) { host.send(name, value) }] },
    twice: ->(value) { Array.new(2) { creature.add_status(value) } },
    id: ->(value) { [facade.register("rat", value), host.in_room] },
    name: ->(value) { facade.register(value, 1) },
    attribute: ->(value) { creature.sync_crtr_status(value => "1", "rooted" => "1") },
    setting: ->(value) { creature.sync_crtr_status("rooted" => value, "dead" => value, "health" => value) },
    duration: ->(value) { creature.add_status(:web, value) },
    longer_duration: ->(value) { creature.add_status(:prone, 2) || creature.add_status(:prone, value) },
    threshold: ->(value) { creature.low_hp?(value) },
    filters: ->(value) { host.send(:apply_filters, host.all, value.is_a?(Symbol) ? Set[value] : [:hostile, value]) },
    collection: ->(value) { host.send(:apply_filters, host.all.each, [value, :not_dead]) }
  }.freeze

  ASSESS = {
    row: ->(value) { creature.feed_assess(value) },
    matches?: ->(value) { creature.matches?(value) },
    row_id: ->(value) { facade.feed_assess({ **PlainCalls::ROW, id: value }) },
    line: ->(value) { Subject.parser.parse_assess_line(value.is_a?(Spelt) ? Spelt.new(LINE) : value, []) },
    link: ->(value) { Subject.parser.parse_assess_line(LINE, [value || nil, value]) }
  }.freeze

  # These go on where Lich raises for text in UTF-16: see docs/differences.md.
  LENIENT = %i[add_status twice remove_status in_room targets filters collection link].freeze

  # For anything but a String or nil, these raise TypeError where Lich might go on: see docs/differences.md.
  STRINGS_ONLY = {
    **%i[name noun status].to_h do |key|
      ["row's #{key}", ->(value) { creature.feed_assess({ **PlainCalls::LINKED_ROW, key => value }) }]
    end,
    derive_noun: ->(value) { creature.send(:derive_noun, value) },
    resolve_noun: ->(value) { creature.send(:resolve_noun, value, "a rat") },
    link_noun: ->(value) { Subject.parser.parse_assess_line(LINE, %w[1], { "1" => value }) }
  }.freeze

  OTHERS = {
    "links of another class" => -> { Subject.parser.parse_assess_line(LINE, Links[]) },
    "no filters" => -> { host.all.then { |all| host.send(:apply_filters, all, []).equal?(all) } },
    "a name of another class" => -> { creature.feed_assess({ **PlainCalls::ROW, name: Spelt.new("A Bat") }) },
    "a status that is a number" => -> { creature.feed_assess({ **PlainCalls::ROW, status: 7 }) },
    "a noun of a number" => -> { creature.send(:derive_noun, 7) },
    "a row of another class" => -> { creature.feed_assess(Row[PlainCalls::ROW]) },
    "a row with a late noun" => -> { creature.feed_assess({ **PlainCalls::ROW, noun: "late" }) },
    "a script's clear_stun_estimate" => lambda {
      creature.define_singleton_method(:clear_stun_estimate) { respond("cleared") }
      creature.sync_crtr_status({})
    },
    "a frozen creature" => -> { creature.freeze.feed_assess(PlainCalls::ROW) },
    "a full registry" => lambda {
      facade.configure(max_size: 0)
      [facade.sync(9, {}), facade.feed_assess({ id: 9 })]
    }
  }.freeze

  class << self
    def run
      { ANY_VALUE => Lich::Gemstone, ASSESS => Lich::DragonRealms }.each do |calls, game|
        with_each(VALUES, calls, game)
        with_each(WIDE, calls.except(*LENIENT), game)
      end
      with_each([*TEXTS, *WIDE, nil], STRINGS_ONLY, Lich::DragonRealms)
      Scene.try("argument", OTHERS, Lich::DragonRealms)
      [Lich::Gemstone, Lich::DragonRealms].each { |game| Scene.try("arity", wrong_counts, game) }
    end

    private

    def with_each(values, calls, game)
      values.each_with_index do |value, at|
        Scene.try("value #{at}", calls.transform_values { |call| -> { instance_exec(value, &call) } }, game)
      end
    end

    # Only the methods that take a varying number of arguments check it for themselves.
    def wrong_counts
      names = { creature: %i[add_status low_hp?], host: %i[register cleanup_old], facade: %i[register] }
      counted = names.map do |receiver, all|
        PlainCalls.of(receiver, *all.product([0, 1, 4]).map { |name, count| [name, *[1] * count] })
      end
      lines = [[LINE], [LINE, [], {}], [LINE, [], {}, 1]]
      counted.reduce(lines.to_h { |given| [given.size, -> { Subject.parser.parse_assess_line(*given) }] }, :merge)
    end
  end
end
