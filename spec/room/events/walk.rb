# frozen_string_literal: true

require_relative "model"

# Makes seeded changes to one game's room, and after each compares a subscription's events with the model's.
class EventWalk
  ATTRIBUTES = %w[hostile hostile dead mount prone stunned calmed webbed].freeze
  STATUSES = %w[prone stunned web blind].freeze
  NAMES = ["kobold", "kobold", "kobold", "cave troll", "stranger"].freeze
  STEPS = { tag: 14, register: 6, refresh: 3, settle: 3, add_status: 3, remove_status: 2, pass_time: 2, mark: 1,
            infer: 1, sweep: 1, clear: 1, move: 1 }.freeze
  OF_EACH_GAME = { gs: { hurt: 5, heal: 1, retune: 1, write_directly: 1 }, dr: { assess: 2 } }.freeze

  class << self
    # What Time.now and the combat tracker's setting give.
    attr_accessor :now, :fallback_hp
  end

  # How many events of each type have been compared.
  attr_reader :heard

  def initialize(game, seed, types)
    @types = types
    @game = game
    @facade = game.facade
    @host = game.host
    @random = Random.new(seed)
    @steps = STEPS.merge(OF_EACH_GAME.fetch(game.code)).flat_map { |step, weight| [step] * weight }
    @room = CreatureCore.room(game.code)
    @events = @room.settle.subscribe(types)
    @model = EventModel.new(@host, CreatureCore::LichAPI::Constants.flags)
    @heard = Hash.new(0)
    @met = []
  end

  # Takes one step. Returns a description of how the two differed, or nil.
  def step(name = pick(@steps))
    @met = (@met | @host.all).last(12) # some have left, or been forgotten
    expected = (send(name) || stand_still).select { |event| @types.include?(event.first) }
    actual = Enumerator.produce { @events.next(timeout: 0) }.take_while(&:itself).map(&:to_a)
    actual.each { |event| heard[event.first] += 1 }
    "#{name}: expected #{describe(expected)}, got #{describe(actual)}" unless by_id(expected) == by_id(actual)
  end

  private

  # The order among different ids is not promised.
  def by_id(events) = events.group_by { |_, creature| creature.id }

  def describe(events) = events.map { |type, creature, *rest| [type, creature.id, *rest.compact].join(" ") }

  def pick(choices) = choices.sample(random: @random)

  def id = @random.rand(1..6)

  def attributes
    health = pick([{}, {}, { "health" => pick(%w[30 0 -4]), "maxhealth" => "40" }])
    ATTRIBUTES.select { @random.rand(4).zero? }.to_h { [_1, "1"] }.merge(health)
  end

  # An edited Lich may raise, and what it changed before that still counts.
  def attempt
    yield
  rescue StandardError => e
    raise if e.backtrace.first.start_with?(Subject::LIB)
  end

  def write(tagged: nil, &change) = @model.write(tagged:) { attempt(&change) }

  def write_to_one = pick(@met)&.then { |creature| write { yield creature } }

  def tag
    return id.then { |one| write(tagged: one) { @facade.sync(one.to_s, attributes) } } if by_facade?

    pick(@met)&.then { |creature| write(tagged: creature) { creature.sync_crtr_status(attributes) } }
  end

  def by_facade? = @facade.respond_to?(:sync) && @random.rand(4).positive?

  def register = write { pick([@facade, @host]).register(pick(NAMES), id.to_s) }

  def mark = write { @host.mark_in_room(id) }

  def assess = write { @facade.feed_assess({ id: id.to_s, name: "a rat", status: "off balance" }) }

  # Not by the facade, whose clear_room an edit may leave doing nothing.
  def refresh = @model.clear_room { attempt { @host.clear_room } }

  def settle = @model.settle { @room.settle }

  def clear = (@model.settle { attempt { @host.clear } } + @model.move { nil } if @random.rand(3).zero?)

  def move = refresh + @model.move { CreatureCore::Room::Driver.new(@game).move }

  def sweep = write { @facade.cleanup_old(30) }

  def add_status = write_to_one { _1.add_status(pick(STATUSES), pick([nil, 5, 30])) }

  def remove_status = write_to_one { _1.remove_status(pick(STATUSES)) }

  def infer = write_to_one { _1.infer_crtr_flags({ mount: true }) if _1.respond_to?(:infer_crtr_flags) }

  def hurt = write_to_one { _1.add_damage(pick([15, 40, 120])) }

  def heal = write_to_one(&:reset_damage)

  def write_directly = write_to_one { _1.status << "odd" }

  def retune = write { EventWalk.fallback_hp = pick([100, 400]) }

  def pass_time = (EventWalk.now += pick([1, 4, 20])) && stand_still

  def stand_still = write { nil }
end
