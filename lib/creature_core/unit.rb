# frozen_string_literal: true

require_relative "member"

module CreatureCore
  # A group of Lich's methods that go native together or not at all.
  class Unit
    # The steps of Lich's history, numbered as in ext/creature_core/rules.h.
    STEPS = %w[5.20 A B C D E].freeze

    # How Lich's code reaches the storage that the registry unit moves.
    STORAGE = %w[instances room_roster @instances @current_room_ids @previous_room_ids].freeze

    attr_reader :name

    # Each row is a verb (:replaces or :inlines), a place (see Member), names, and the step that they came with.
    def initialize(name, *rows)
      @name = name
      @rows = rows
    end

    def members(games, step)
      @rows.flat_map do |verb, place, names, since = "5.20"|
        next [] if STEPS.index(since) > STEPS.index(step)

        Member.at(place, games, names, replaced: verb == :replaces)
      end
    end

    def names = @rows.flat_map { |_verb, _place, names| names }

    def follow(step) = Native.follow(name, STEPS.index(step))

    # A method of one unit may also inline one of another, but only while that other unit is native.
    ALL = [
      new(:registry,
          [:replaces, :host, %w[register mark_in_room clear_room current_room_ids [] all clear cleanup_old size full?
                                instances room_roster]],
          [:inlines, :host, %w[auto_register? max_size]],
          [:inlines, :game_creature, %w[created_at]],
          [:replaces, :host, %w[housekeep sheltered_ids evict_stalest], "B"],
          [:inlines, :host_constant, %w[HOUSEKEEPING_INTERVAL], "B"],
          [:inlines, :creature, %w[last_seen_at touch_seen], "B"],
          [:replaces, :host, %w[forget], "D"]),
      new(:statuses,
          [:replaces, :creature, %w[add_status remove_status cleanup_expired_statuses has_status? statuses]],
          [:inlines, :creature, %w[debug_log]]),
      new(:flags, [:replaces, :creature, %w[flag_active?]], [:inlines, :creature, %w[crtr_flag?]]),
      new(:snapshots, [:replaces, :creature, %w[sync_crtr_status]], [:inlines, :creature, %w[debug_level]]),
      new(:filters, [:replaces, :host, %w[in_room apply_filters known_flag?]]),
      new(:hostiles, [:replaces, :host, %w[targets]]),
      new(:targeting, [:replaces, :game_creature, %w[valid_target?]], [:replaces, :gemstone_creature, %w[muckled?]]),
      new(:hit_points,
          [:replaces, :gemstone_creature, %w[max_hp current_hp hp_percent low_hp? dead?]],
          [:inlines, :gemstone_creature, %w[template]],
          [:inlines, :template, %w[max_hp]],
          [:replaces, :gemstone_creature, %w[authoritative_health? inferred_max_hp], "C"]),
      new(:feeds,
          [:replaces, :dragonrealms_facade, %w[sync feed_assess]],
          [:replaces, :dragonrealms_creature, %w[feed_assess parse_assess_status derive_noun]],
          [:inlines, :dragonrealms_host, %w[balance_pattern]]),
      new(:facade, [:replaces, :game_facade, %w[[] targets in_room clear_room register]]),
      new(:assess,
          [:replaces, :parser, %w[parse_assess_line]],
          [:inlines, :parser_constant, %w[ASSESS_RANGES ASSESS_RELATION]])
    ].freeze

    def self.for(games) = ALL.reject { |unit| unit.members(games, "5.20").empty? }
  end
end
