# frozen_string_literal: true

require_relative "work_operations"

# The work that the busiest calls do, counted and not timed: the Ruby methods that each calls, and the objects that
# it allocates. A fast path that is lost still gives the right answer, so it would show nowhere else.
class Work
  include WorkOperations

  def initialize
    NATIVE.pinned_time = Time.now if RUBY_VERSION < "3.4" # the C has to call Time.now there
    @host = Lich::Gemstone::CreatureInstance
    @parser = Lich::Common::XMLParser.new
    @row = @parser.parse_assess_line(LINE, IDS)
    @query = NATIVE::Matcher.compile(@host, %i[targetable muckled prone], [0b101, 0b010], nil)
    @hunters = hunters_matchers
    prepare_hosts
    @overriding = %i[clear_stun_estimate add_status debug_level has_status?].to_h do |name|
      [name, Class.new(HOST) { define_method(name) { |*| true } }.new(1, nil, nil)]
    end
  end

  # For each operation: [the methods that the C called, allocations].
  def to_h
    { **REGISTRY, **CREATURE, **QUERIES, **(Subject.current_lich? ? LATER : {}) }
      .transform_values { |operation| fill_room && measure(operation) }
  end

  private

  # None of the filters in any_of ends the search, so each is tried on every creature.
  def hunters_matchers
    { gs: [:low_hp, :undead, { hp_below: 30 }], dr: %i[melee facing off_balance cursed friendly assessed] }
      .map { |code, filters| [CreatureCore::Game.find(code), [], [*filters, { id: 1, named: "rat" }]] }
      .map { CreatureCore::Room::Query.new(*_1).instance_variable_get(:@matcher) }
  end

  def prepare_hosts
    @full, @exposed, @tied, @swept = [2, 2, 4, 0].map do |size|
      Class.new(HOST).tap { |host| (1..size).each { |id| host.register(nil, id) } }
    end
    @full.configure(max_size: 2)
    @exposed.send(:instances)
    now = Time.now
    @tied.all.zip([now, now, now.dup, now - 1]) do |creature, time|
      %i[@created_at @last_seen_at].each { |name| creature.instance_variable_set(name, time) }
    end
  end

  def fill_room
    [GS, DR].each(&:clear)
    @rat = DR.sync(ID, TAG).tap { _1.feed_assess(@row) }
    @kobold, @webbed = @all = [1, 2].map { |id| GS.register(NAME, id, NAME).tap(&:template) }
    fight
  end

  def fight
    @kobold.sync_crtr_status(TAG)
    @webbed.sync_crtr_status("hostile" => "1", "stunned" => "1")
    @webbed.add_status(:web, @web_seconds = 600)
    @webbed.instance_variable_set(:@stun_estimated_until, NATIVE.now + 10.02)
    @kobold.set_ucs_position(2) && @kobold.set_ucs_tierup("jab") && @kobold.smite!
  end

  def measure(operation)
    define_singleton_method(:operate, &operation)
    allocated = Array.new(3) { allocations }.last
    singleton_class.remove_method(:operate)
    [calls_in(operation), allocated]
  end

  def allocations
    before = GC.stat(:total_allocated_objects)
    operate
    GC.stat(:total_allocated_objects) - before
  end

  # Without direct access, the C has to ask each tag whether it is an ordinary Hash.
  def question_to_a_tag?(point) = CreatureCore::Loader.direct_access.none? && [TAG, STUNNED, CALMED].any?(point.self)

  # The first two frames are instance_exec and the method that the operation calls.
  def calls_in(operation)
    calls = []
    frames = []
    trace = TracePoint.new(:call, :c_call, :return, :c_return) do |point|
      next frames.pop if point.event.end_with?("return")

      calls << point.method_id if frames.size >= 2 && frames.drop(1).all?(:c_call) && !question_to_a_tag?(point)
      frames << point.event
    end
    trace.enable { instance_exec(&operation) }
    calls
  end
end
