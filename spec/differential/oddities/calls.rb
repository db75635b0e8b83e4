# frozen_string_literal: true

# Ordinary calls, to be made in odd situations. Each runs inside a Scene.
module PlainCalls
  ROW = { name: "A Rat", id: "1", number: 2, status: "prone, cursed and off balance", relation: "facing", target: "you",
          target_id: "7", target_number: 8, range: :melee, self: false, pc: false }.freeze
  LINKED_ROW = { **ROW.slice(:name, :id), noun: " rodent ", **ROW }.freeze

  def self.of(receiver, *calls)
    calls.to_h do |name, *given|
      ["#{receiver}.#{name}#{Describe.call(given)}", -> { send(receiver).send(name, *given) }]
    end
  end

  STATUSES = {
    **of(:creature, :statuses, :cleanup_expired_statuses, %i[has_status? prone], %i[add_status web],
         [:add_status, "prone", 5], %i[remove_status stunned], %i[flag_active? hostile], %i[crtr_flag? hostile],
         [:sync_crtr_status, Scene::TAG], :muckled?),
    "a new tag" => -> { creature.sync_crtr_status("calmed" => "1", "webbed" => "1", "dead" => "1", "health" => "7") },
    "a tag with no timer" => -> { creature.sync_crtr_status("hostile" => "1", "stunned" => "1", "rooted" => "1") },
    "other statuses" => -> { %w[webbed odd].map { |name| creature.has_status?(name) } },
    **of(:host, :targets, %i[targets prone], %i[in_room not_web hostile], %i[in_room calm])
  }.freeze

  HIT_POINTS = of(:creature, :max_hp, :current_hp, :hp_percent, :low_hp?, :dead?, :valid_target?,
                  [:coup_eligible?, 2], [:coup_eligible?, 3]).freeze

  TIMED = of(:creature, :ucs_position, :ucs_tierup, :ucs_expired?, :smote?, :stunned_for).freeze

  DESCRIBED = of(:creature, :off_balance?, :cursed?, :friendly?,
                 *["The  Cave Troll", "cave troll", "TROLL", "rodent", "é"].map { [:matches?, _1] }).freeze

  REGISTRY = {
    **of(:host, [:[], 1], [:[], 0], [:mark_in_room, 0], :all, :size, :full?, :current_room_ids, [:mark_in_room, 4],
         :clear_room, :clear, :in_room, :cleanup_old, [:cleanup_old, 5000], [:forget, 1], :evict_stalest, :housekeep,
         :sheltered_ids, [:register, "kobold", 1]),
    "a newcomer" => -> { [host.register("new", 9, "new"), host[9], host.in_room] },
    "a newcomer when full" => lambda {
      host.configure(max_size: 5)
      host.instance_variable_set(:@last_housekeeping, Scene::NOW)
      host.register("new", 9)
    },
    "a refresh" => -> { [host.clear_room, host.register("rat", 4), host.register("rat", 4), host.in_room] }
  }.freeze

  ASSESS = { **of(:creature, [:feed_assess, ROW]), "a linked row" => -> { creature.feed_assess(LINKED_ROW) } }.freeze

  FACADE = of(:facade, [:[], 1], :targets, %i[in_room prone], :clear_room, [:register, "troll", 1],
              [:register, "new", 9, "n"]).freeze

  GEMSTONE = { **STATUSES, **HIT_POINTS, **TIMED, **REGISTRY, **FACADE }.freeze

  # Just those that reach code of DragonRealms' own.
  DRAGONREALMS = { **ASSESS, **DESCRIBED, **FACADE,
                   **of(:facade, [:sync, 1, { "webbed" => "1" }], [:feed_assess, LINKED_ROW]),
                   **of(:host, :cleanup_old), **of(:creature, :valid_target?, %i[remove_status stunned]) }.freeze
end
