# frozen_string_literal: true

require_relative "../../spec/support/assess_parser"
require_relative "scene"

# Scene's five creatures in the middle of a fight: wounded in GemStone, and assessed in DragonRealms.
module Hunts
  HEALTH = [0.2, 0.5, 0.7, 0, 1].freeze
  ROWS = ["(1: solidly balanced) is behind you at melee", "(2: cursed and off balance) is facing you at melee",
          "(3: badly balanced) is flanking you at melee", "(4: solidly balanced) is facing you at missile",
          "(5: friendly and nimbly balanced) is behind Corwin at pole weapon"].freeze

  class << self
    def build
      Scene.build(5, false)
      Scene.constants(IGNORED: ["shepherd", "giant rat", "spirit servant"].freeze)
      Scene.constants(GS_ROOM: CreatureCore.room(GS), DR_ROOM: CreatureCore.room(DR)) if defined?(CreatureCore)
      IDS.each_with_index { |id, index| wound(GS[id], TAGS[index], HEALTH[index]) }
      Scene.constants(XMLData: Lich::Common::XMLParser.new.extend(AssessParser)) if Subject.lich_dir
      rows = IDS.zip(Scene::NAMES, ROWS).map { |id, name, text| row(id, name, text) }
      Subject.lich_dir ? XMLData.assess_all(rows) : rows.each { DR.feed_assess(_1) }
    end

    private

    # An older Lich reads no health from a tag, and goes by the damage.
    def wound(creature, tag, share)
      creature.sync_crtr_status(tag.merge("health" => (share * 40).round.to_s.b, "maxhealth" => "40".b))
      creature.add_damage((1 - share) * creature.max_hp)
    end

    def row(id, name, text)
      nouns = ([{ id => name.split.last.b }] if Subject.current_lich?)
      PARSER.parse_assess_line("A #{name} #{text} range.".b, [id], *nouns)
    end
  end
end
