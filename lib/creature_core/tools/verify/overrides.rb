# frozen_string_literal: true

module CreatureCore
  module Verify
    # The methods that a session puts in place of Lich's for a while, as scripts do.
    module Calls
      OVERRIDES = { has_status?: ->(name) { name.to_s == "prone" },
                    crtr_flag?: ->(name) { name.to_s == "hostile" || nil },
                    flag_active?: ->(_) { :maybe }, valid_target?: -> { false }, created_at: -> { Time.at(0) },
                    cleanup_expired_statuses: -> {}, add_status: ->(_, _ = nil) { :refused },
                    remove_status: ->(_) { :kept },
                    debug_level: -> { :changes }, debug_log: ->(line) { respond("! #{line}") },
                    max_hp: -> { 7 }, current_hp: -> { 0 }, dead?: -> { true }, template: -> {},
                    crtr_flags?: -> { false }, ever_hostile?: -> { true }, touch_seen: -> {},
                    last_seen_at: -> { Time.at(0) }, strict_crtr_integer: ->(_) { 3 },
                    authoritative_health?: -> { false },
                    inferred_max_hp: -> { 9 }, derive_noun: ->(_) { "not #{@name}" },
                    parse_assess_status: ->(_) { ["off", ["odd"]] }, resolve_noun: ->(_, name) { name } }.freeze
      HOST_OVERRIDES = { "[]": ->(id) { super(id.to_i + 1) }, mark_in_room: ->(_) { false }, full?: -> { size > 5 },
                         size: -> { 3 }, known_flag?: ->(_) { true }, apply_filters: ->(list, _) { list.reverse },
                         auto_register?: -> { true }, cleanup_old: ->(_ = 0) { 0 }, clear_room: -> { :stayed },
                         housekeep: -> { 0 }, sheltered_ids: -> { [1, 2] }, evict_stalest: -> {}, forget: ->(_) {},
                         unreported_target_ids: -> { %w[3 4] } }.freeze
    end
  end
end
