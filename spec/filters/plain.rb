# frozen_string_literal: true

# The plain Ruby that each of a query's filters stands for. It uses only Lich's public methods.
module PlainFilters
  BOTH = {
    targetable: ->(creature) { creature.class.targets.include?(creature) },
    prone: ->(creature) { creature.flag_active?("prone") },
    id: ->(creature, ids) { [*ids].map { _1.to_s.delete("#").to_i }.include?(creature.id) },
    named: ->(creature, entries) { [*entries].any? { named?(creature, _1) } },
    except: ->(creature, entries) { [*entries].none? { named?(creature, _1) } }
  }.freeze

  GEMSTONE = {
    muckled: :muckled?.to_proc,
    low_hp: :low_hp?.to_proc,
    hp_below: ->(creature, percent) { creature.hp_percent&.<(percent) },
    undead: ->(creature) { creature.template&.undead },
    boss: lambda do |creature|
      marked = creature.template.boss if creature.template.respond_to?(:boss)
      marked || creature.crtr_flag?(:mini_boss) || creature.crtr_flag?(:ascension_boss)
    end
  }.freeze

  DRAGONREALMS = {
    **%i[melee pole missile].to_h { |range| [range, ->(creature) { creature.range == range }] },
    **%i[facing flanking behind].to_h do |position|
      [position, ->(creature) { creature.relation == position.name && creature.target&.casecmp?("you") }]
    end,
    off_balance: :off_balance?.to_proc,
    cursed: :cursed?.to_proc,
    friendly: :friendly?.to_proc,
    assessed: :enriched?.to_proc
  }.freeze

  BY_GAME = { gs: BOTH.merge(GEMSTONE), dr: BOTH.merge(DRAGONREALMS) }.freeze

  class << self
    # `filter` is a Symbol, or a Hash of one keyword.
    def holds?(game, filter, creature)
      word, *value = filter.is_a?(Hash) ? filter.first : filter
      held = BY_GAME.fetch(game).fetch(word.name.delete_prefix("not_").to_sym).call(creature, *value)
      word.start_with?("not_") ? !held : !!held
    end

    def named?(creature, entry)
      return creature.matches?(entry) if creature.respond_to?(:matches?)

      words(entry).any? && [creature.noun, creature.name].any? { words(_1) == words(entry) }
    end

    def words(text)
      all = text.to_s.dup.force_encoding("UTF-8").downcase.split
      all.size > 1 && %w[a an some the].include?(all.first) ? all.drop(1) : all
    end
  end
end
