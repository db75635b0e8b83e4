# frozen_string_literal: true

# The calls whose work is counted. Each runs inside a Work.
module WorkOperations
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
    longer_status: -> { @webbed.add_status(:web, @web_seconds += 1) },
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
end
