# frozen_string_literal: true

module CreatureCore
  module Takeover
    # The digests of Lich's members, listed under the step that last changed them. Only code that
    # the differential run has been run against belongs here. `rake lich:digests` prints new lines.
    DIGESTS = {
      "5.20" => {
        "Lich::Common::CreatureBase::ClassMethods#register" => "a082f3b11d91a902",
        "Lich::Common::CreatureBase::ClassMethods#mark_in_room" => "d8dc687c4ba00641",
        "Lich::Common::CreatureBase::ClassMethods#clear_room" => "a8a70b3137320fec",
        "Lich::Common::CreatureBase::ClassMethods#current_room_ids" => "a2b1fe3b7221b7f5",
        "Lich::Common::CreatureBase::ClassMethods#[]" => "42190a629054149a",
        "Lich::Common::CreatureBase::ClassMethods#all" => "25c2657c963ab0a2",
        "Lich::Common::CreatureBase::ClassMethods#clear" => "3cd5c1c5e108ad09",
        "Lich::Common::CreatureBase::ClassMethods#cleanup_old" => "89d71fed18caea69",
        "Lich::Common::CreatureBase::ClassMethods#size" => "2193dfee37439adf",
        "Lich::Common::CreatureBase::ClassMethods#full?" => "0c3bb405707d07bd",
        "Lich::Common::CreatureBase::ClassMethods#instances" => "9c60a9cff6492089",
        "Lich::Common::CreatureBase::ClassMethods#room_roster" => "baa8c3759cefc3b8",
        "Lich::Common::CreatureBase::ClassMethods#auto_register?" => "3bbe7475dd6be157",
        "Lich::Common::CreatureBase::ClassMethods#max_size" => "d14d3586d6051596",
        "Lich::Gemstone::CreatureInstance#created_at" => "6a5ae3ab456ce54a",
        "Lich::DragonRealms::CreatureInstance#created_at" => "6a5ae3ab456ce54a",
        "Lich::Common::CreatureBase::InstanceMethods#add_status" => "c55bdea0e7b97209",
        "Lich::Common::CreatureBase::InstanceMethods#remove_status" => "5e71f18897efcd1b",
        "Lich::Common::CreatureBase::InstanceMethods#cleanup_expired_statuses" => "386a0a69c12feaa6",
        "Lich::Common::CreatureBase::InstanceMethods#has_status?" => "1d2bc2a3213c4c81",
        "Lich::Common::CreatureBase::InstanceMethods#statuses" => "acecea7c3e05d7ba",
        "Lich::Common::CreatureBase::InstanceMethods#debug_log" => "8aed74bae3fa6f4b",
        "Lich::Common::CreatureBase::InstanceMethods#flag_active?" => "17745118268c4924",
        "Lich::Common::CreatureBase::InstanceMethods#crtr_flag?" => "cb11276e300635e5",
        "Lich::Common::CreatureBase::InstanceMethods#sync_crtr_status" => "15234b6fdc416830",
        "Lich::Common::CreatureBase::InstanceMethods#debug_level" => "b5259fa85ff97f30",
        "Lich::Common::CreatureBase::ClassMethods#in_room" => "5f92ccd8ec8f01f4",
        "Lich::Common::CreatureBase::ClassMethods#apply_filters" => "b6366b0468234e02",
        "Lich::Common::CreatureBase::ClassMethods#known_flag?" => "b07ccbf4ba6af5ea",
        "Lich::Common::CreatureBase::ClassMethods#targets" => "7339d6c2ff5b9d34",
        "Lich::Gemstone::CreatureInstance#valid_target?" => "8a9d7b6015865c17",
        "Lich::DragonRealms::CreatureInstance#valid_target?" => "7d0ab64ddb919252",
        "Lich::Gemstone::CreatureInstance#muckled?" => "eca06684a6045768",
        "Lich::Gemstone::CreatureInstance#max_hp" => "15b4a4a84829fec7",
        "Lich::Gemstone::CreatureInstance#current_hp" => "80ad5e412f0d5c5e",
        "Lich::Gemstone::CreatureInstance#hp_percent" => "136f18229e085140",
        "Lich::Gemstone::CreatureInstance#low_hp?" => "9b84f92a37ec9c99",
        "Lich::Gemstone::CreatureInstance#dead?" => "3ed463f0531e27b6",
        "Lich::Gemstone::CreatureInstance#template" => "8ce080d0d2b2e336",
        "Lich::Gemstone::CreatureTemplate#max_hp" => "6a5ae3ab456ce54a",
        "Lich::DragonRealms::Creature.sync" => "53f88330ceb8a71f",
        "Lich::DragonRealms::Creature.feed_assess" => "a669cb6e70215787",
        "Lich::DragonRealms::CreatureInstance#feed_assess" => "1908dd2092c504cb",
        "Lich::DragonRealms::CreatureInstance#parse_assess_status" => "299c06adaccedd3d",
        "Lich::DragonRealms::CreatureInstance#derive_noun" => "0cb874862b577394",
        "Lich::DragonRealms::CreatureInstance.balance_pattern" => "b94faf654bf6cb08",
        "Lich::Gemstone::Creature.[]" => "69adb080324f3f99",
        "Lich::Gemstone::Creature.targets" => "3145cdb67af477a9",
        "Lich::Gemstone::Creature.in_room" => "5994d109ba819e14",
        "Lich::Gemstone::Creature.clear_room" => "36fb2775f960ceca",
        "Lich::Gemstone::Creature.register" => "09c84c8d3cfbfa74",
        "Lich::DragonRealms::Creature.[]" => "69adb080324f3f99",
        "Lich::DragonRealms::Creature.targets" => "3145cdb67af477a9",
        "Lich::DragonRealms::Creature.in_room" => "5994d109ba819e14",
        "Lich::DragonRealms::Creature.clear_room" => "36fb2775f960ceca",
        "Lich::DragonRealms::Creature.register" => "09c84c8d3cfbfa74",
        "Lich::Common::XMLParser#parse_assess_line" => "d3923a785c599d79",
        "Lich::Common::XMLParser::ASSESS_RANGES" => "0f6db718a03963b2",
        "Lich::Common::XMLParser::ASSESS_RELATION" => "8cea72c0ec4d8f02"
      },
      "A" => {
        "Lich::Common::CreatureBase::InstanceMethods#add_status" => "776e78198c36e4e6",
        "Lich::Common::CreatureBase::InstanceMethods#remove_status" => "18a5b635c2e9322a",
        "Lich::Common::CreatureBase::InstanceMethods#has_status?" => "2236ca9eaab79cfc"
      },
      "B" => {
        "Lich::Common::CreatureBase::ClassMethods#register" => "373b9e24eb4fb49e",
        "Lich::Common::CreatureBase::ClassMethods#clear_room" => "d8826b95a70fef05",
        "Lich::Common::CreatureBase::ClassMethods#clear" => "6bb9cef32429076e",
        "Lich::Common::CreatureBase::ClassMethods#cleanup_old" => "02d06454687c775b",
        "Lich::Common::CreatureBase::ClassMethods#housekeep" => "028b8879adc50b90",
        "Lich::Common::CreatureBase::ClassMethods#sheltered_ids" => "bf4fbec7e1ae940c",
        "Lich::Common::CreatureBase::ClassMethods#evict_stalest" => "f17c19982c33304b",
        "Lich::Common::CreatureBase::ClassMethods::HOUSEKEEPING_INTERVAL" => "c887a7ea577424a5",
        "Lich::Common::CreatureBase::InstanceMethods#last_seen_at" => "6a5ae3ab456ce54a",
        "Lich::Common::CreatureBase::InstanceMethods#touch_seen" => "5748033876160048",
        "Lich::Common::CreatureBase::InstanceMethods#sync_crtr_status" => "470d9f7fc33f484e"
      },
      "E" => {
        "Lich::Gemstone::CreatureInstance#max_hp" => "dec0387b72597fe0",
        "Lich::Gemstone::CreatureInstance#current_hp" => "ea9d4603d0c07774",
        "Lich::Gemstone::CreatureInstance#hp_percent" => "8321b1219041e862",
        "Lich::Gemstone::CreatureInstance#dead?" => "e9174ba3bacec47d",
        "Lich::Gemstone::CreatureInstance#authoritative_health?" => "3e1789d12f79c491",
        "Lich::Gemstone::CreatureInstance#inferred_max_hp" => "254d84613e330219"
      }
    }.freeze
  end
end
