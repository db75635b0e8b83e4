# frozen_string_literal: true

# The public methods of both games, as code over Melee's constants.
module PublicCalls
  # `code` makes one call for each creature, or else one in all. `needs` is the method, for a Lich that may lack it.
  Call = Struct.new(:name, :code, :needs)

  class << self
    # In each of `calls`, `c` is the creature and `j` its position.
    def on_each(game, *calls)
      calls.map do |call|
        Call.new("#{game} `#{call}`", "j = 0; while (c = #{game}_ALL[j]); c.#{call}; j += 1; end",
                 "#{game}_ALL[0].respond_to?(:#{name_in(call)})")
      end
    end

    def on(receiver, *calls)
      calls.map do |call|
        code = "#{receiver}.#{call}"
        Call.new("`#{code}`", call.include?("[j]") ? "j = 0; while j < IDS.size; #{code}; j += 1; end" : code,
                 "#{receiver}.respond_to?(:#{name_in(call)})")
      end
    end

    private

    def name_in(call) = call[/\A(?:\[\]|\w+[?!]?)/]
  end

  NEWCOMERS = Call.new("A newcomer's first `sync`",
                       "DR.clear; j = 0; while j < IDS.size; DR.sync(IDS[j], TAGS[j]); j += 1; end", "true")

  # What hunting scripts ask of each creature, besides the headline operations.
  HUNTING = [
    *on_each("DR", "matches?('young ogre')", "off_balance?", "cursed?"),
    *on_each("GS", "ucs_position", "ucs_tierup", "smote?", "stunned_for", "coup_eligible?(3)", "low_hp?",
             "add_status('web'); c.remove_status('web')"),
    NEWCOMERS
  ].freeze

  SHARED = ["add_status('prone')", "add_status(:roundtime, 3)", "remove_status('blind')", "statuses",
            "cleanup_expired_statuses", "has_status?(:prone)", "crtr_flag?(:dead)", "crtr_flags?", "ever_hostile?",
            "flag_active?(:hostile)", "sync_crtr_status(TAGS[j])", "valid_target?", "touch_seen",
            "infer_crtr_flags({})", "health"].freeze
  FACADE = ["[](IDS[j])", "targets", "targets(:not_prone, :stunned)", "in_room", "in_room('not_dead')", "all", "stats",
            "cleanup_old", "clear_room", "clear", "configure", "debug_on(false)"].freeze

  OTHERS = [
    *on_each("DR", *SHARED, "friendly?", "condition?(:cursed)", "enriched?", "apply_room_name(ROWS[j][:name])"),
    *on_each("GS", "valid_target?", "muckled?", "max_hp", "current_hp", "hp_percent", "dead?", "template",
             "has_template?", "essential_data", "add_damage(0)", "reset_damage", "add_injury(:head, 0)",
             "injured?(:head)", "injured_locations", "amputate!(:leftArm)", "amputated?(:leftArm)", "amputated_parts",
             "mark_fatal_crit!", "fatal_crit?", "position_to_tier('good')", "set_ucs_position('good')",
             "set_ucs_tierup('jab')", "smite!", "clear_smote", "ucs_expired?", "add_stun_estimate(2)", "stun_rounds",
             "clear_stun_estimate"),
    *on("GS", *FACADE, "register(GS_ALL[j].name, IDS[j])"),
    *on("DR", *FACADE, "register(nil, IDS[j])", "sync(IDS[j], TAGS[j])", "feed_assess(ROWS[j])"),
    *on("DR_ALL[0].class", "size", "full?", "current_room_ids", "mark_in_room(IDS[j])", "housekeep", "sheltered_ids"),
    *on("Lich::Gemstone::CreatureTemplate", "[](GS_ALL[j].name)")
  ].freeze
end
