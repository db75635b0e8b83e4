# frozen_string_literal: true

# The wrong answers that docs/differences.md lists, put right in Lich so that any other difference shows.
module Corrections
  POSITIONS = ["behind", "in front of", "beside", "next to", "facing", "flanking", "advancing on", "to face",
               "to left of", "to right of", "to the left of", "to the right of"].freeze
  MOVING = /\A(moving #{Regexp.union(POSITIONS)})\s+(.+)\z/

  # Prepended to Lich's XMLParser.
  module Parser
    def parse_assess_line(*)
      entry = super
      found = entry.is_a?(Hash) && entry[:relation] && entry[:target].nil? && MOVING.match(entry[:relation])
      return entry unless found

      target = found[2].strip
      linked = entry[:self] || !target.casecmp?("you")
      entry.merge(relation: found[1], target:, target_id: (entry[:target_id] if linked))
    end
  end

  def self.apply
    Lich::Common::XMLParser.prepend(Parser)
    creature = Lich::DragonRealms::CreatureInstance
    pattern = creature.balance_pattern
    return unless pattern.is_a?(Regexp)

    corrected = Regexp.new(pattern.source.sub(":im)", ":im|un)"), pattern.options)
    creature.instance_variable_set(:@balance_pattern, corrected)
  end
end
