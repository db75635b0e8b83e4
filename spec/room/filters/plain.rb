# frozen_string_literal: true

# The plain Ruby that each of a query's filters stands for. It uses only Lich's public methods.
module PlainFilters
  ARTICLES = %w[a an some the].freeze
  KINDS = ["alfar warrior", "sinewy leopard", "lesser naga"].freeze

  # A creature with no name yet may be on a list, and may not. So it passes neither of each pair.
  OPPOSITES = { not_named: :except, not_except: :named }.freeze

  BOTH = {
    targetable: ->(creature) { creature.class.targets.include?(creature) },
    prone: ->(creature) { creature.flag_active?("prone") },
    id: ->(creature, ids) { [*ids].map { _1.to_s.delete("#").to_i }.include?(creature.id) },
    unnamed: ->(creature) { (words(creature.name) - ARTICLES).empty? && words(creature.name).size < 2 },
    named: ->(creature, entries) { [*entries].any? { named?(creature, _1) } },
    except: lambda do |creature, entries|
      [*entries].all? { words(_1).empty? || !(named?(creature, _1) || BOTH[:unnamed].call(creature)) }
    end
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
    **%i[melee pole missile].to_h { |range| [range, ->(creature) { range_to_you(creature) == range }] },
    **%i[facing flanking behind].to_h do |position|
      [position, ->(creature) { row?(creature) && creature.relation == position.name && you?(creature.target) }]
    end,
    off_balance: :off_balance?.to_proc,
    cursed: :cursed?.to_proc,
    friendly: :friendly?.to_proc,
    assessed: ->(creature) { row?(creature) && creature.enriched? }
  }.freeze

  BY_GAME = { gs: BOTH.merge(GEMSTONE), dr: BOTH.merge(DRAGONREALMS) }.freeze

  class << self
    # Those of the latest assess of this visit. nil where there is no parser, so that each creature's last row counts.
    attr_accessor :rows

    # `filter` is a Symbol, or a Hash of one keyword.
    def holds?(game, filter, creature)
      word, *value = filter.is_a?(Hash) ? filter.first : filter
      word = OPPOSITES.fetch(word, word)
      held = BY_GAME.fetch(game).fetch(word.name.delete_prefix("not_").to_sym).call(creature, *value)
      word.start_with?("not_") ? !held : !!held
    end

    def row?(creature) = rows.nil? || rows.any? { creature.equal?(creature.class[_1[:id]]) }

    def you?(text) = text&.casecmp?("you")

    def range_to_you(creature)
      whom = creature.target || creature.relation&.then { _1[/ (\S+)\z/, 1].to_s } || "you"
      return creature.range if row?(creature) && you?(whom)

      rows&.find { _1[:self] && creature.equal?(creature.class[_1[:target_id]]) }&.fetch(:range)
    end

    def named?(creature, entry)
      return false if words(entry).empty?

      [creature.name, *nouns(creature)].any? { words(_1) == words(entry) } ||
        (creature.respond_to?(:matches?) && creature.matches?(entry))
    end

    # Its own noun, and those that DragonRealms' ignore lists find in a name. In GemStone the game's noun is enough.
    def nouns(creature)
      name = words(creature.name).join(" ")
      last_word = name.sub(/( glowing)? with .*/, "").scan(/[a-z'-]+/).last
      return [creature.noun || last_word] unless creature.respond_to?(:range)

      [creature.noun, last_word, *KINDS.select { " #{name} ".include?(" #{_1} ") }.map { _1.split.last }]
    end

    def words(text)
      all = text.to_s.dup.force_encoding("UTF-8").downcase.split
      all.size > 1 && ARTICLES.include?(all.first) ? all.drop(1) : all
    end
  end
end
