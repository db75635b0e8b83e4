# frozen_string_literal: true

# Tables that the C cannot compile, or only just can, in place of Lich's own.
module OddConstants
  BASE = Lich::Common::CreatureBase
  MANY = Array.new(70) { "flag#{_1}" }.freeze

  # Each gives a replacement for a table. One that is not frozen gains LATE once it is in place.
  NAMES = [:dup.to_proc, ->(all) { [*all, "Prone"].freeze }, ->(all) { [*all, :odd, "é"].freeze },
           ->(all) { [*all, "é"].freeze }, ->(all) { [*all, *all, "late"].freeze }, ->(all) { [*MANY, *all].freeze },
           ->(all) { ["", *all].freeze }, ->(all) { ["x" * 40, *all].freeze }, ->(all) { ["a\0b", *all].freeze },
           ->(all) { Class.new(Array) { def include?(_) = true }.new(all).freeze }].freeze
  STATUSES = [:dup.to_proc, *[{ "late" => "prone" }, { "late" => "Web" }, { "late" => :web }, { "late" => "é" },
                              { late: "late" }, { "dead" => "late" }, MANY.to_h { [_1, _1] }]
    .map { |more| ->(all) { all.merge(more).freeze } },
              ->(all) { all.merge(MANY.first(64 - BASE::ALL_CRTR_FLAGS.size).to_h { [_1, _1] }).freeze }].freeze
  FLAGS = [:dup.to_proc, ->(all) { all.merge("late" => :hostile).freeze }, ->(all) { all.merge("late" => "s").freeze },
           ->(all) { all.merge("prone" => :late).freeze }].freeze
  DURATIONS = [:dup.to_proc, ->(all) { all.merge("calm" => 2.5).freeze }, ->(all) { all.merge("calm" => 2**61).freeze },
               ->(all) { Hash.new(3).merge(all).freeze }].freeze

  TABLES = { KNOWN_FLAG_NAMES: NAMES, CRTR_STATUS_FLAGS: STATUSES, CRTR_CLASSIFICATION_FLAGS: FLAGS,
             STATUS_DURATIONS: DURATIONS, ALL_CRTR_FLAGS: [:dup.to_proc] }.freeze
  LATE = { KNOWN_FLAG_NAMES: ["late"], CRTR_STATUS_FLAGS: { "late" => "web" }, STATUS_DURATIONS: { "calm" => 1 },
           CRTR_CLASSIFICATION_FLAGS: { "late" => :late }, ALL_CRTR_FLAGS: { "cursed" => :cursed } }.freeze

  # Constants that the C uses as they are.
  VALUES = { [Lich::Gemstone, :UCS_TTL] => [8, 9, 8.5, 2**70], [Lich::Gemstone, :UCS_SMITE_TTL] => [8, 9, 8.5, 2**70],
             [Lich::Gemstone, :COUP_INCAP_STATUSES] => [[], [:PRONE], Set["stunned"]],
             [Lich::DragonRealms, :NAME_ARTICLE] => [/\A(?:the )?cave /, /troll/] }.freeze

  CALLS = {
    **PlainCalls::ASSESS,
    **%w[late calmed webbed flag1 flag69 dead mount].to_h do |attribute|
      [attribute, -> { [{ attribute => "1" }, { "hostile" => "1", "prone" => "1" }].map { sync_and_show(_1) } }]
    end,
    "flags out of order" => lambda {
      others = BASE::CRTR_CLASSIFICATION_FLAGS.values.uniq - [:hostile]
      creature.instance_variable_set(:@crtr_flags, [:odd, *others, :hostile].to_h { [_1, false] })
      creature.sync_crtr_status("hostile" => "1")
    },
    **[:prone, :not_late, "Prone", "é", "x" * 40, "", "a\0b", :odd].to_h do |name|
      ["filter #{name.to_s.b.dump}", -> { host.in_room(name) }]
    end
  }.freeze

  Scene.define_method(:sync_and_show) { |tag| [creature.sync_crtr_status(tag), Describe.variables(creature)] }

  class << self
    def run
      return if RUBY_VERSION < "3.2" # it has no const_added

      TABLES.each do |name, changes|
        changes.each_with_index do |change, at|
          with(BASE, name, change) { Scene.try("#{name} #{at}", CALLS, Lich::DragonRealms) }
        end
      end
      VALUES.each { |(game, name), values| try_values(game, name, values) }
      balances
      intervals if BASE::ClassMethods.const_defined?(:HOUSEKEEPING_INTERVAL)
    end

    private

    def try_values(game, name, values)
      host = game::CreatureInstance
      calls = game == Lich::Gemstone ? { **PlainCalls::TIMED, **PlainCalls::HIT_POINTS } : PlainCalls::DESCRIBED
      return unless host.const_defined?(name)

      values.each_with_index do |value, at|
        with(host, name, ->(_) { value.freeze }) { Scene.try("#{name} #{at}", calls, game) }
      end
    end

    def balances
      game = Lich::DragonRealms
      with(game, :DR_BALANCE_VALUES, :dup.to_proc) { Scene.try("DR_BALANCE_VALUES", PlainCalls::ASSESS, game) }
      [:reverse.to_proc, ->(all) { all.reverse.freeze }, ->(all) { (all - ["solidly"]).freeze }].each do |change|
        with(game, :DR_BALANCE_VALUES, change) { Scene.try("other levels", PlainCalls::DESCRIBED, game) }
      end
    end

    def intervals
      [0.5, 2, 2**70, -(2**70)].product([1, 2]) do |interval, age|
        with(BASE::ClassMethods, :HOUSEKEEPING_INTERVAL, ->(_) { interval }) do
          Scene.try("interval #{interval} #{age}", PlainCalls.of(:host, :housekeep)) do |scene|
            scene.host.instance_variable_set(:@last_housekeeping, Scene::NOW - age)
          end
        end
      end
    end

    def with(owner, name, change)
      original = owner.const_get(name)
      table = change.call(original)
      Subject.quietly { owner.const_set(name, table) }
      (table.is_a?(Hash) ? table.update(LATE[name]) : table.concat(LATE.fetch(name, []))) unless table.frozen?
      Creatures.move_every_object if change == :dup.to_proc
      yield
    ensure
      Subject.quietly { owner.const_set(name, original) }
    end
  end
end
