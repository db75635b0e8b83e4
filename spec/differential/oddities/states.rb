# frozen_string_literal: true

require_relative "impostors"

# Things that a script might leave in the variables of a creature or of its class.
module OddStates
  include Impostors

  NOW = Scene::NOW

  STATUSES = {
    "@status": [
      -> { List["prone", "stunned"] }, -> { %w[prone stunned].freeze }, -> { [:prone, "stunned", "prone"] }, -> {},
      -> { 7 }, -> { [Word.new("odd"), "stunned"] }, -> { %w[webbed calm].map { Impostors.wide(_1) } },
      -> { %w[stunned prone stunned prone] }
    ],
    "@status_timestamps": [
      -> {}, -> { {}.freeze }, -> { Table[] }, -> { Table["prone" => NOW] }, -> { { "prone" => 5 } },
      -> { { "prone" => NOW + 9, "stunned" => NOW + 9 } }, -> { { "prone" => Moment.at(NOW + 9) } },
      -> { { "prone" => NOW + 9, "stunned" => NOW } }, -> { { "prone" => NOW - (10**20) } },
      *[0, 1, -1].map { |off| -> { { "prone" => NOW + 5 + (off / 2e9.to_r) } } },
      -> { [*"a".."z"].to_h { [_1, NOW + 9] }.merge("prone" => NOW) }
    ],
    "@crtr_flags": [
      -> { Table[hostile: true] }, -> { Table[] }, -> { { hostile: true }.freeze }, -> { { hostile: nil } }, -> {},
      -> { Hash.new(true) }, -> { Hash.new(true).update(dead: false) }, -> { Hash.new(true).update(hostile: true) },
      -> { Hash.new(true).update(dead: false, hostile: false) }, -> { { dead: false, hostile: 2 } },
      -> { { dead: 1, hostile: 2, odd: 3 } }, -> { { sympathetic: true } },
      -> { Lich::Common::CreatureBase::CRTR_CLASSIFICATION_FLAGS.values.reverse.to_h { [_1, false] } }
    ]
  }.freeze

  FIGURES = [-> {}, -> { 0 }, -> { 40 }, -> { -3 }, -> { 39.5 }, -> { 2**70 }, -> { -(2**70) }].freeze
  TEMPLATES = FIGURES.map { |figure| -> { Struct.new(:max_hp).new(figure.call) } }
  NAMES = [-> {}, -> { :arm }, -> { "palpus" }, -> { "x\nclaw" }, -> { "x\nanimated" }, -> { "animatedé" },
           -> { "animatedA" }, -> { "\xFF" }, -> { Impostors.wide("arms") }].freeze
  TIMES = [-> {}, -> { Moment.at(NOW) }, -> { NOW - (10**20) }, -> { NOW - 5001 - (1r / (10**12)) }, -> { NOW - 59.5 },
           -> { NOW - 60 }].freeze

  CLOCKS = [-> { false }, -> { NOW + 0.5 }, -> { NOW + 60 }, -> { Class.new(Time).at(NOW + 60) }].freeze

  ROSTERS = [-> { List[1, 2] }, -> { [1, 2].freeze }, -> { ["2", 1, 1, 2**70] }, -> {}, -> { Set[2, 1] },
             -> { [1, 2**70] }].freeze
  SHELVES = [->(all) { Shelf[all] }, ->(all) { Hash.new(all[1]).update(all) }, :freeze.to_proc, ->(_) {},
             ->(_) { 1.5 }, ->(all) { all.merge("9" => all[1]) }, ->(all) { all.merge(2**70 => all[2]) }].freeze

  class << self
    def run
      STATUSES.each { |name, values| in_creature(name, values, PlainCalls::STATUSES) }
      %i[@created_at @last_seen_at].each { |name| in_creature(name, TIMES, PlainCalls::REGISTRY) }
      odd_clocks
      in_host
      hit_points
    end

    def in_creature(name, values, calls, game = Lich::Gemstone)
      values.each_with_index do |value, at|
        Scene.try("#{name} #{at}", calls, game) do |scene|
          yield scene.creature if block_given?
          scene.creature.instance_variable_set(name, value.call)
        end
      end
    end

    private

    def housekept(scene, time) = scene.host.instance_variable_set(:@last_housekeeping, time)

    def odd_clocks
      CLOCKS.each_with_index do |time, at|
        Scene.try("Time.now #{at}", PlainCalls::GEMSTONE) do |scene|
          scene.creature.add_status(:rooted, 30)
          housekept(scene, NOW)
          Scene.time = time.call
        end
      end
      [[4, 5], [5, 4]].each do |ids|
        Scene.try("#{ids} within a nanosecond", PlainCalls::REGISTRY) do |scene|
          scene.host.instance_variable_set(:@previous_room_ids, [])
          ids.each_with_index { |id, later| scene.age(scene.host[id], 5000 - Rational(later + 1, 10**12)) }
        end
      end
    end

    def hit_points
      %i[@name @noun].each { |name| in_creature(name, NAMES, PlainCalls::HIT_POINTS, &:template) }
      in_creature(:@damage_taken, FIGURES, PlainCalls::HIT_POINTS)
      in_creature(:@template, TEMPLATES, PlainCalls::HIT_POINTS, &:template)
      in_creature(:@health, FIGURES, PlainCalls::HIT_POINTS) { _1.instance_variable_set(:@max_health, 90) }
      in_creature(:@max_health, FIGURES, PlainCalls::HIT_POINTS) { _1.instance_variable_set(:@health, 9) }
    end

    def in_host
      TIMES.each_with_index do |time, at|
        Scene.try("@last_housekeeping #{at}", PlainCalls::REGISTRY) { housekept(_1, time.call) }
      end
      FIGURES.each_with_index do |figure, at|
        Scene.try("@max_size #{at}", PlainCalls::REGISTRY) { _1.host.instance_variable_set(:@max_size, figure.call) }
      end
      ROSTERS.each_with_index { |roster, at| in_storage(:@current_room_ids, at) { roster.call } }
      SHELVES.each_with_index { |shelf, at| in_storage(:@instances, at, &shelf) }
    end

    # In a class of its own, which has never indexed anything: Ruby has no hook for assigning a variable.
    def in_storage(name, number)
      Scene.try("#{name} #{number}", PlainCalls::REGISTRY) do |scene|
        storage = %i[@instances @current_room_ids].to_h { [_1, scene.host.instance_variable_get(_1).dup] }
        scene.host = host = Class.new(scene.host)
        storage.merge(name => yield(storage.fetch(name))).each { |key, value| host.instance_variable_set(key, value) }
      end
    end
  end
end
