# frozen_string_literal: true

require_relative "revision"

module CreatureCore
  module LichAPI
    REMOVED = :removed

    # Oldest first, as in support/revisions.h. A digest is a promise that the C does just what that
    # code does, so only code that the differential run has been run against belongs here.
    REVISIONS = [
      # Lich 5.20.1.
      Revision.new(
        :original, "5.20",
        registry: {
          "ClassMethods#register" => "a082f3b11d91a902",
          "ClassMethods#mark_in_room" => "d8dc687c4ba00641",
          "ClassMethods#clear_room" => "a8a70b3137320fec",
          "ClassMethods#current_room_ids" => "a2b1fe3b7221b7f5",
          "ClassMethods#[]" => "42190a629054149a",
          "ClassMethods#all" => "25c2657c963ab0a2",
          "ClassMethods#clear" => "3cd5c1c5e108ad09",
          "ClassMethods#cleanup_old" => "89d71fed18caea69",
          "ClassMethods#size" => "2193dfee37439adf",
          "ClassMethods#full?" => "0c3bb405707d07bd",
          "ClassMethods#instances" => "9c60a9cff6492089",
          "ClassMethods#room_roster" => "baa8c3759cefc3b8",
          "ClassMethods#auto_register?" => "3bbe7475dd6be157",
          "ClassMethods#max_size" => "d14d3586d6051596",
          "Gemstone::CreatureInstance#id" => "6a5ae3ab456ce54a",
          "Gemstone::CreatureInstance#name" => "6a5ae3ab456ce54a",
          "Gemstone::CreatureInstance#noun" => "6a5ae3ab456ce54a",
          "DragonRealms::CreatureInstance#id" => "6a5ae3ab456ce54a",
          "DragonRealms::CreatureInstance#name" => "6a5ae3ab456ce54a",
          "DragonRealms::CreatureInstance#noun" => "6a5ae3ab456ce54a",
          "Gemstone::CreatureInstance#created_at" => "6a5ae3ab456ce54a",
          "DragonRealms::CreatureInstance#created_at" => "6a5ae3ab456ce54a"
        },
        statuses: {
          "InstanceMethods#add_status" => "c55bdea0e7b97209",
          "InstanceMethods#remove_status" => "5e71f18897efcd1b",
          "InstanceMethods#cleanup_expired_statuses" => "386a0a69c12feaa6",
          "InstanceMethods#has_status?" => "1d2bc2a3213c4c81",
          "InstanceMethods#statuses" => "acecea7c3e05d7ba",
          "InstanceMethods#debug_log" => "8aed74bae3fa6f4b",
          "Gemstone::CreatureInstance#ucs_expired?" => "b22d0470d07c09e9",
          "Gemstone::CreatureInstance#ucs_position" => "df75ac2acbf11317",
          "Gemstone::CreatureInstance#ucs_tierup" => "3b70b8b51606938f",
          "Gemstone::CreatureInstance#smote?" => "f9de0369d2f91f01"
        },
        flags: {
          "InstanceMethods#flag_active?" => "17745118268c4924",
          "InstanceMethods#crtr_flag?" => "cb11276e300635e5"
        },
        snapshots: {
          "InstanceMethods#sync_crtr_status" => "15234b6fdc416830",
          "InstanceMethods#debug_level" => "b5259fa85ff97f30"
        },
        filters: {
          "ClassMethods#in_room" => "5f92ccd8ec8f01f4",
          "ClassMethods#apply_filters" => "b6366b0468234e02",
          "ClassMethods#known_flag?" => "b07ccbf4ba6af5ea"
        },
        hostiles: {
          "ClassMethods#targets" => "7339d6c2ff5b9d34"
        },
        targeting: {
          "Gemstone::CreatureInstance#valid_target?" => "8a9d7b6015865c17",
          "DragonRealms::CreatureInstance#valid_target?" => "7d0ab64ddb919252",
          "Gemstone::CreatureInstance#muckled?" => "eca06684a6045768"
        },
        hit_points: {
          "Gemstone::CreatureInstance#max_hp" => "15b4a4a84829fec7",
          "Gemstone::CreatureInstance#current_hp" => "80ad5e412f0d5c5e",
          "Gemstone::CreatureInstance#hp_percent" => "136f18229e085140",
          "Gemstone::CreatureInstance#low_hp?" => "9b84f92a37ec9c99",
          "Gemstone::CreatureInstance#dead?" => "3ed463f0531e27b6",
          "Gemstone::CreatureInstance#template" => "8ce080d0d2b2e336",
          "Gemstone::CreatureTemplate.load_all" => "411badbd1fe6415e",
          "Gemstone::CreatureTemplate.load_template_data" => "3410d534877339a0",
          "Gemstone::CreatureTemplate.[]" => "de1ff516d0f1c511",
          "Gemstone::CreatureTemplate.fix_template_name" => "f23a31191170fc15",
          "Gemstone::CreatureTemplate#initialize" => "50ee3cbe61468da2",
          "Gemstone::CreatureTemplate#normalize_spells" => "581f2c7f0259dd94",
          "Gemstone::CreatureTemplate#parse_td" => "49c6249a8e5e3f83",
          "Gemstone::SpecialAbility#initialize" => "38e083461d3f01e0",
          "Gemstone::DefenseAttributes#initialize" => "5a14dcb1944c64fa",
          "Gemstone::DefenseAttributes#parse_td" => "49c6249a8e5e3f83",
          "Gemstone::Treasure#initialize" => "f56201ae694c0419",
          "Gemstone::Messaging#initialize" => "0f26f55fb07bf0f2",
          "Gemstone::Messaging#normalize" => "d8bb395781e41653",
          "Gemstone::PlaceholderTemplate#initialize" => "142f1c8afd929b09",
          "Gemstone::CreatureTemplate#undead" => "6a5ae3ab456ce54a",
          "Gemstone::CreatureTemplate#max_hp" => "6a5ae3ab456ce54a"
        },
        feeds: {
          "DragonRealms::Creature.sync" => "53f88330ceb8a71f",
          "DragonRealms::Creature.feed_assess" => "a669cb6e70215787",
          "DragonRealms::CreatureInstance#feed_assess" => "1908dd2092c504cb",
          "DragonRealms::CreatureInstance#parse_assess_status" => "299c06adaccedd3d",
          "DragonRealms::CreatureInstance#derive_noun" => "0cb874862b577394",
          "DragonRealms::CreatureInstance#range" => "6a5ae3ab456ce54a",
          "DragonRealms::CreatureInstance#relation" => "6a5ae3ab456ce54a",
          "DragonRealms::CreatureInstance#target" => "6a5ae3ab456ce54a",
          "DragonRealms::CreatureInstance#enriched?" => "c20e8cc7175aadf1",
          "DragonRealms::CreatureInstance#off_balance?" => "21be5246e8394ba1",
          "DragonRealms::CreatureInstance#condition?" => "aa4293b611e02f38",
          "DragonRealms::CreatureInstance#cursed?" => "a850fce1b7bb709b",
          "DragonRealms::CreatureInstance#friendly?" => "2b57d9c581e0941b",
          "DragonRealms::CreatureInstance.balance_pattern" => "b94faf654bf6cb08"
        },
        facade: {
          "Gemstone::Creature.[]" => "69adb080324f3f99",
          "Gemstone::Creature.targets" => "3145cdb67af477a9",
          "Gemstone::Creature.in_room" => "5994d109ba819e14",
          "Gemstone::Creature.clear_room" => "36fb2775f960ceca",
          "Gemstone::Creature.register" => "09c84c8d3cfbfa74",
          "DragonRealms::Creature.[]" => "69adb080324f3f99",
          "DragonRealms::Creature.targets" => "3145cdb67af477a9",
          "DragonRealms::Creature.in_room" => "5994d109ba819e14",
          "DragonRealms::Creature.clear_room" => "36fb2775f960ceca",
          "DragonRealms::Creature.register" => "09c84c8d3cfbfa74"
        },
        assess: {
          "XMLParser#parse_assess_line" => "d3923a785c599d79",
          "XMLParser::ASSESS_RANGES" => "0f6db718a03963b2",
          "XMLParser::ASSESS_RELATION" => "8cea72c0ec4d8f02"
        }
      ),
      # Status names are downcased, and adding a status again can extend its timer.
      Revision.new(
        :lower_case_statuses, "5.21",
        statuses: {
          "InstanceMethods#add_status" => "776e78198c36e4e6",
          "InstanceMethods#remove_status" => "18a5b635c2e9322a",
          "InstanceMethods#has_status?" => "2236ca9eaab79cfc",
          "Gemstone::CreatureInstance#clear_stun_estimate" => "efc4f91f20df0a1e",
          "Gemstone::CreatureInstance#stunned_for" => "f31787461d1bfd5a",
          "Gemstone::CreatureInstance#stun_estimate_active?" => "f937c5e1293c399f"
        }
      ),
      # Creatures age by their last sighting, and a full registry evicts the stalest.
      Revision.new(
        :sightings, "5.22",
        registry: {
          "ClassMethods#register" => "373b9e24eb4fb49e",
          "ClassMethods#clear_room" => "d8826b95a70fef05",
          "ClassMethods#clear" => "6bb9cef32429076e",
          "ClassMethods#cleanup_old" => "02d06454687c775b",
          "ClassMethods#housekeep" => "028b8879adc50b90",
          "ClassMethods#sheltered_ids" => "bf4fbec7e1ae940c",
          "ClassMethods#evict_stalest" => "f17c19982c33304b",
          "InstanceMethods#last_seen_at" => "6a5ae3ab456ce54a",
          "InstanceMethods#touch_seen" => "5748033876160048"
        },
        snapshots: {
          "InstanceMethods#sync_crtr_status" => "470d9f7fc33f484e"
        }
      ),
      # Tags carry health, which comes before the estimate. Hit points can go below zero.
      Revision.new(
        :server_health, "5.23",
        hit_points: {
          "Gemstone::CreatureInstance#max_hp" => "dec0387b72597fe0",
          "Gemstone::CreatureInstance#current_hp" => "ea9d4603d0c07774",
          "Gemstone::CreatureInstance#hp_percent" => "8321b1219041e862",
          "Gemstone::CreatureInstance#dead?" => "e9174ba3bacec47d",
          "Gemstone::CreatureInstance#authoritative_health?" => "3e1789d12f79c491",
          "Gemstone::CreatureInstance#inferred_max_hp" => "254d84613e330219",
          "Gemstone::CreatureInstance#coup_eligible?" => "4c1d30fa22617d48"
        },
        snapshots: {
          "InstanceMethods#strict_crtr_integer" => "9fd70e7d08e57bc5"
        }
      ),
      # A creature that was hostile, or has no tag, can be a target. Flags can be inferred.
      Revision.new(
        :remembered_hostility, "5.23",
        flags: {
          "InstanceMethods#crtr_flag?" => "9372ef7eecf86123",
          "InstanceMethods#crtr_flags?" => "74bbc471a58b2b5c"
        },
        snapshots: {
          "InstanceMethods#sync_crtr_status" => "7d9594c8cb0e18c9"
        },
        hostiles: {
          "ClassMethods#targets" => "d1577b19e300eb7d",
          "InstanceMethods#ever_hostile?" => "1e0e647cb32558b0"
        }
      ),
      # Both games' Creature modules extend CreatureFacade.
      Revision.new(
        :shared_facade, "5.23",
        facade: {
          "CreatureFacade#[]" => "856a09ca57b61839",
          "CreatureFacade#targets" => "18a1f2c94cdd7d95",
          "CreatureFacade#in_room" => "a6f154f6b9b8dfcc",
          "CreatureFacade#clear_room" => "ec7ef3299e4ab615",
          "CreatureFacade#register" => "803f50e4f8b0e73e",
          "Gemstone::Creature.instance_class" => "ba26e79164d5fdd5",
          "DragonRealms::Creature.instance_class" => "ba26e79164d5fdd5",
          "Gemstone::Creature.[]" => REMOVED,
          "Gemstone::Creature.targets" => REMOVED,
          "Gemstone::Creature.in_room" => REMOVED,
          "Gemstone::Creature.clear_room" => REMOVED,
          "Gemstone::Creature.register" => REMOVED,
          "DragonRealms::Creature.[]" => REMOVED,
          "DragonRealms::Creature.targets" => REMOVED,
          "DragonRealms::Creature.in_room" => REMOVED,
          "DragonRealms::Creature.clear_room" => REMOVED,
          "DragonRealms::Creature.register" => REMOVED
        }
      ),
      # A known GemStone id with a new name is a new creature.
      Revision.new(
        :recycled_ids, "5.23",
        registry: {
          "ClassMethods#forget" => "3562e620cfdd4855"
        },
        facade: {
          "Gemstone::Creature.register" => "a88d496641ce7e2e"
        }
      ),
      # Templates hold more facts, and their messages may be grouped in Hashes.
      Revision.new(
        :template_facts, "5.23",
        hit_points: {
          "Gemstone::CreatureTemplate#initialize" => "daf5729c7f5048fb",
          "Gemstone::Treasure#initialize" => "8f9262b9e0527520",
          "Gemstone::Messaging#normalize" => "62061f07c13c81c7"
        }
      ),
      # An assess entry has the noun of its link, and its creature keeps that noun and answers to it.
      Revision.new(
        :link_nouns, "5.23",
        feeds: {
          "DragonRealms::CreatureInstance#feed_assess" => "1f566c5aa85ab777",
          "DragonRealms::CreatureInstance#matches?" => "bb9ba458501e5e0b",
          "DragonRealms::CreatureInstance#resolve_noun" => "e13da0662d75ccf2"
        },
        assess: {
          "XMLParser#parse_assess_line" => "e7196106d4d8e503"
        }
      )
    ].freeze
  end
end
