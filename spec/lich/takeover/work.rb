# frozen_string_literal: true

# The work that the busiest calls do, counted and not timed: the Ruby methods that each calls, and the objects that
# it allocates. A fast path that is lost still gives the right answer, so it would show nowhere else.
class Work
  TAG = { "hostile" => "1".b, "prone" => "1".b, "health" => "30".b, "maxhealth" => "40".b }.freeze
  STUNNED = { **TAG, "stunned" => "1".b }.freeze
  CALMED = { **TAG, "calmed" => "1".b, "dead" => "1".b }.freeze
  ID = "1".b.freeze
  NAME = "kobold".b.freeze
  LINE = "A rat (1: prone, cursed and off balance) is facing a bat (2) at melee range.  | F".b.freeze
  OWN_LINE = "You (off balance) are facing a bat (2) at melee range.".b.freeze
  IDS = [ID, "2".b].freeze
  FILTERS = %i[prone not_dead].freeze
  FLAG = [["dead", :dead].freeze].freeze
  NATIVE = CreatureCore::Native

  REGISTRY = {
    lookup: -> { GS[1] && DR[ID] },
    size: -> { HOST.size && HOST.full? },
    register: -> { DR.register(NAME, ID) },
    gemstone_register: -> { GS.register(NAME, ID, NAME) },
    mark_in_room: -> { HOST.mark_in_room(1) },
    refresh: -> { DR.clear_room || DR.sync(ID, TAG) },
    gemstone_refresh: -> { GS.clear_room || @host.register(NAME, 1) },
    room_ids: -> { HOST.current_room_ids },
    sweep: -> { @host.cleanup_old(900) },
    sweep_of_ties: -> { @tied.cleanup_old(900) },
    sweep_of_all: -> { @swept.register(nil, 1) && @swept.cleanup_old(-5) },
    full: -> { @full.register(nil, 9) },
    refresh_without_index: -> { @exposed.clear_room || @exposed.register(NAME, 2) },
    without_index: -> { @exposed.register(NAME, 2) && @exposed[ID] && @exposed.in_room }
  }.freeze

  CREATURE = {
    same_tag: -> { @kobold.sync_crtr_status(TAG) },
    timed_tag: -> { DR.sync(ID, CALMED) && DR.sync(ID, TAG) },
    stun: -> { DR.sync(ID, STUNNED) && DR.sync(ID, TAG) },
    gemstone_stun: -> { @kobold.sync_crtr_status(STUNNED) || @kobold.sync_crtr_status(TAG) },
    status_loop: -> { NATIVE.apply_statuses(@rat, CALMED, BASE::CRTR_STATUS_FLAGS) },
    flag_loop: -> { NATIVE.apply_classification(@rat, CALMED, BASE::CRTR_CLASSIFICATION_FLAGS) },
    own_estimate: -> { @overriding[:clear_stun_estimate].sync_crtr_status(TAG) },
    own_add_status: -> { NATIVE.apply_classification(@overriding[:add_status], TAG, BASE::CRTR_CLASSIFICATION_FLAGS) },
    own_debug_level: -> { NATIVE.apply_statuses(@overriding[:debug_level], TAG, BASE::CRTR_STATUS_FLAGS) },
    own_has_status: -> { @host.send(:apply_filters, @overriding.values_at(:has_status?), FILTERS) },
    step_by_step: -> { NATIVE.apply_classification(@rat, TAG, FLAG) },
    new_status: -> { @kobold.add_status("web") || @kobold.remove_status(:web) },
    longer_status: -> { @webbed.add_status(:web, 900) },
    same_status: -> { @kobold.add_status(:prone) },
    statuses: -> { @kobold.statuses },
    expiry: -> { @kobold.cleanup_expired_statuses || @webbed.cleanup_expired_statuses },
    lapse: -> { @kobold.add_status(:web, -1) || @kobold.statuses },
    flags: -> { @webbed.has_status?(:web) && @kobold.flag_active?("hostile") && @kobold.crtr_flag?(:dead) },
    predicates: -> { @kobold.muckled? || @webbed.muckled? || (@kobold.valid_target? && @rat.valid_target?) },
    hit_points: -> { @webbed.max_hp && @webbed.current_hp && @webbed.dead? },
    percent: -> { @kobold.low_hp? },
    unarmed: -> { @kobold.ucs_position && @kobold.ucs_tierup && @kobold.smote? },
    described: -> { @rat.off_balance? && @rat.cursed? && @rat.friendly? }
  }.freeze

  # What only the later revisions have.
  LATER = {
    coup: -> { @kobold.coup_eligible?(2) },
    matches: -> { @rat.matches?(NAME) || @rat.matches?(:rat) },
    stun_left: -> { @webbed.stunned_for }
  }.freeze

  QUERIES = {
    targets: -> { GS.targets(:prone) && DR.targets("not_dead") },
    in_room: -> { GS.in_room(:not_web, :hostile) && DR.in_room },
    filters: -> { @host.send(:apply_filters, @all, FILTERS) },
    query: -> { @query.count && @query.first },
    hunters_queries: -> { @hunters.first.count && @hunters.last.count },
    parse: -> { @parser.parse_assess_line(LINE, IDS) },
    own_row: -> { @parser.parse_assess_line(OWN_LINE, IDS) },
    assess: -> { DR.feed_assess(@row) }
  }.freeze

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
    @webbed.add_status(:web, 600)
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
