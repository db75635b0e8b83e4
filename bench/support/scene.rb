# frozen_string_literal: true

require "objspace"

# The rooms that are measured, made of what Lich's parser would pass: binary Strings, but for attribute names.
module Scene
  FLAGS = ["hostile", "hostile prone", "hostile stunned disengaged", "hostile dead prone", "disengaged"]
          .map(&:split).freeze
  NAMES = ["kobold", "giant rat", "hobgoblin", "cave troll", "field rabbit"].freeze
  ROW = "A jeol moradu (3: cursed and slightly off balance) is flanking a plague spawn (2) at melee range.  | F\n"
  VARIANTS = { "5 creatures" => [5, false], "5 with timers" => [5, true], "14 creatures" => [14, false] }.freeze

  class << self
    def tag(flags) = flags.to_h { |flag| [flag.dup.freeze, "1".b] }

    def id(index) = (195_631_629 + (index * 37)).to_s.b

    def new_id = @last_id = (@last_id || 0) + 1

    # Sets the constants that the measured code names.
    def build(size, timers)
      ids = Array.new(size) { |index| id(index) }
      tags = Array.new(size) { |index| tag(FLAGS[index % 5]) }
      fill(ids, tags, timers)
      constants(ID: ids[1], TAG: tags[1], OTHER_TAG: tag(%w[hostile stunned disengaged]), IDS: ids, TAGS: tags,
                GS_ONE: GS[ids[1]], DR_ONE: DR[ids[1]], LINE: ROW.b, LINKS: [ids[1], ids[2]].each(&:freeze),
                NOUNS: { ids[1] => "moradu".b, ids[2] => "spawn".b })
      constants(ENTRY: PARSER.parse_assess_line(LINE, LINKS, *([NOUNS] if Subject.current_lich?)))
    end

    def empty
      constants(GS: Lich::Gemstone::Creature, DR: Lich::DragonRealms::Creature, PARSER: Subject.parser)
      [GS, DR].each(&:clear)
    end

    def fill_registry
      DR.clear
      1000.times { |index| DR.register(nil, id(index + 100)) }
      DR.clear_room
    end

    def crowd(size, id_step)
      empty
      DR.configure(max_size: size)
      constants(IDS: Array.new(size) { |index| ((index + 1) * id_step).to_s.b }, TAG: tag(FLAGS[1]))
      IDS.each { |id| DR.sync(id, TAG) }
    end

    def bytes_each(game, size)
      empty
      facade = Object.const_get(game).tap { _1.configure(max_size: size) }
      before = bytes_in_use
      size.times { |index| facade.register("kobold".b, id(index)).sync_crtr_status(tag(FLAGS[1])) }
      (bytes_in_use - before) / size
    end

    def constants(values) = Subject.quietly { values.each { |name, value| Object.const_set(name, value) } }

    private

    # GemStone's tags have it, and Lich reads it from 5.23.
    def health(tag) = { "health" => (tag["dead"] ? "0" : "31").b, "maxhealth" => "40".b }.merge(tag)

    def bytes_in_use = GC.start || ObjectSpace.memsize_of_all

    def fill(ids, tags, timers)
      empty
      ids.zip(tags).each_with_index do |(id, tag), index|
        name = NAMES[index % 5]
        gemstone = GS.register(name.b, id, name.split.last.b).tap { |creature| creature.sync_crtr_status(health(tag)) }
        [gemstone, DR.sync(id, tag)].each { |creature| creature.add_status("web", 3600) if timers && index.odd? }
      end
    end
  end
end
