# frozen_string_literal: true

require_relative "scene"

# A fight of any size, with names, tags and assess rows drawn at random. Each creature has something for every
# method to read, but only a third have a timer.
module Melee
  NAMES = ["greater krynch", "arctic titan", "ghostly warrior", "lesser vruul", "stone giant", "mountain ogre",
           "Grimswarm orc scout", "nameless horror", "grizzled kraken tentacle", "tough sand devil"].freeze
  DESCRIPTIONS = ["A sleazy lout", "An elder armadillo", "A bone mammoth", "A young ogre", "A dark spirit",
                  "A sinewy leopard with luminous blue eyes", "Some writhing cave moss"].freeze
  STATES = ["solidly balanced", "badly balanced", "cursed and nimbly balanced", "friendly, prone and off balance",
            "incredibly balanced", "stunned and very badly imbalanced"].freeze
  ATTRIBUTES = %w[prone kneeling sitting flying webbed disoriented rooted disengaged ascended challenging].freeze

  class << self
    # Sets the constants that the measured code names. Each list has an item for each creature.
    def build(size)
      @random = Random.new(size)
      Scene.empty
      ids = Array.new(size) { |index| Scene.id(index) }
      tags = ids.map { Scene.tag(["hostile", "stunned", *ATTRIBUTES.sample(@random.rand(3), random: @random)]) }
      rows = ids.map { |id| PARSER.parse_assess_line(line, [id]) }
      Scene.constants(IDS: ids, TAGS: tags, ROWS: rows, GS_ALL: ids.zip(tags).map { gemstone(*_1) },
                      DR_ALL: ids.zip(tags, rows).map { |id, tag, row| DR.sync(id, tag) && DR.feed_assess(row) })
      GS_ALL.zip(DR_ALL).each_slice(3) { |_, pair| pair&.each { _1.add_status("dazed", 3600) } }
    end

    private

    def pick(list) = list.sample(random: @random)

    def line = "#{pick(DESCRIPTIONS)} (#{@random.rand(1..9)}: #{pick(STATES)}) is facing you at melee range.".b

    def gemstone(id, tag)
      name = pick(NAMES)
      creature = GS.register(name.b, id, name.split.last.b)
      most = @random.rand(60..500)
      creature.sync_crtr_status({ "health" => @random.rand(1..most).to_s.b, "maxhealth" => most.to_s.b, **tag })
      creature.tap { attack(_1) }
    end

    def attack(creature)
      creature.add_injury(pick(%w[head chest leftArm]), 2)
      creature.set_ucs_position("good")
      creature.set_ucs_tierup("jab")
      creature.smite!
      creature.add_stun_estimate(20) if creature.respond_to?(:add_stun_estimate)
    end
  end
end
