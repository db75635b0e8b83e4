# frozen_string_literal: true

require_relative "plain"

# Fills one game's room at random, and compares random queries with the plain Ruby that they stand for.
class FilterWalk
  NAMES = ["kobold", "a kobold", "cave troll", "A  Big Cave Troll ", "ghoul", "zombie", "some rats", "the", "Élan wisp",
           "a leopard with blue eyes", "#{"very " * 40}old troll", "a wisp glowing with rage",
           "an alfar warrior clad in mail", "a ", "Some ", "", nil, nil].freeze
  NOUNS = ["kobold", "troll", "Troll", " troll", "leopard", "wisp", "", nil].freeze
  ENTRIES = ["kobold", "A Kobold", :troll, " the cave  troll", "big cave", "ave troll", "cave", "rats", "eyes",
             "leopard", "blue eyes", "old troll", "the", "", "WISP", "warrior", "glowing"].freeze
  ATTRIBUTES = %w[hostile hostile hostile prone stunned dead MiniBoss AscensionBoss].freeze
  PLACES = [%w[facing you], %w[behind you], %w[behind You], %w[flanking you], %w[behind Corwin], ["facing", "your rat"],
            ["advancing on", "you"], ["moving behind you", nil], ["moving behind Corwin", nil], ["behind", nil],
            [nil, nil]].freeze
  CONDITIONS = ["solidly balanced", "cursed and off balance", "friendly, cursed and nimbly balanced", "friendly",
                "slightly off balance", "completely imbalanced", "accursed", nil].freeze

  # Of 3,000 hit points, the ones around 750 and 900 round to 25 and 30 per cent.
  DAMAGE = [0, 0, 10, 28, 30, 39, 130, 300, 500, *2098..2102, *2248..2251].freeze

  # The filters that have been seen both to hold and not to.
  def exercised = @answers.select { |_, answers| answers.size == 2 }.keys

  # `parser` is an AssessParser, or nil.
  def initialize(game, seed, parser)
    @game = game
    @parser = parser
    @random = Random.new(seed)
    @room = CreatureCore.room(game.code)
    @answers = Hash.new([].freeze)
  end

  # Returns a description of a query that differed, or nil.
  def step
    @game.facade.clear
    move unless @game.gemstone?
    (1..6).each { |id| @game.gemstone? ? add_gemstone(id) : add_dragonrealms(id) }
    Array.new(8) { (assess_or_move unless @game.gemstone?).then { difference } }.compact.first
  end

  private

  def pick(choices) = choices.sample(random: @random)

  def some(most, &) = Array.new(@random.rand(most + 1), &)

  def sometimes(one_in = 4) = (yield if @random.rand(one_in).zero?)

  def tag = ATTRIBUTES.select { @random.rand(4).zero? }.to_h { [_1, "1"] }

  def add_gemstone(id)
    creature = @game.facade.register((sometimes { "ghoul" } || pick(NAMES))&.b, id, pick(NOUNS)&.b)
    health = sometimes { { "health" => pick(%w[-3 0 749 751 899 2000]), "maxhealth" => pick(%w[0 3000]) } }
    creature.sync_crtr_status(tag.merge(health.to_h))
    creature.add_damage(pick(DAMAGE))
  end

  def add_dragonrealms(id)
    sometimes { @game.facade.register(pick(NAMES)&.b, id, pick(NOUNS)&.b) }
    creature = @game.facade.sync(id, tag)
    sometimes(2) { creature.apply_room_name(pick(NAMES)&.b) }
  end

  def row(id)
    relation, target = pick(PLACES).map { _1&.b }
    { id: id.to_s, name: pick(NAMES)&.b, noun: pick(NOUNS)&.b, status: pick(CONDITIONS)&.b, relation:, target:,
      range: pick([:melee, :pole, :missile, nil]) }
  end

  # Several may come between two queries, and in any order.
  def assess_or_move = some(3) { @random.rand(4).zero? ? move : assess }

  def move = (PlainFilters.rows = [] if @parser&.move)

  def assess
    own = sometimes(2) { [row(nil).merge(id: nil, self: true, target_id: @random.rand(1..7).to_s)] }
    rows = [*own, *(1..6).reject { sometimes { true } }.map { row(_1) }]
    @parser ? @parser.assess_all(PlainFilters.rows = rows) : rows.each { @game.facade.feed_assess(_1) }
  end

  def filter
    name = pick(PlainFilters::BY_GAME.fetch(@game.code).keys)
    word = sometimes(3) { :"not_#{name}" } || name
    case name
    when :named, :except then { word => one_or_list(ENTRIES) }
    when :id then { word => one_or_list([1, 2, "3", "#4", 9, 1 << 70]) }
    when :hp_below then { word => pick([0, 25, 30, 29.95, 100, 101]) }
    else word
    end
  end

  def one_or_list(choices) = sometimes(2) { pick(choices) } || some(3) { pick(choices) }

  def holds?(filter, creature)
    name = filter.is_a?(Hash) ? filter.keys.first : filter
    PlainFilters.holds?(@game.code, filter, creature).tap { |answer| @answers[name] |= [answer] }
  end

  def expected(all, any, block)
    @game.facade.in_room.select do |creature|
      all.all? { holds?(_1, creature) } && (!any || any.any? { holds?(_1, creature) }) && (!block || block[creature])
    end
  end

  # The query goes first, so that it also meets creatures whose templates have not been looked up.
  def difference
    all = [filter, *sometimes { some(2) { filter } }]
    any = sometimes { some(3) { filter } }
    block = sometimes(8) { proc { |creature| creature.id.odd? } }
    query = @room.query(*all, any_of: any, &block)
    found = [query.to_a, query.first, query.count]
    wanted = expected(all, any, block)
    return if found == [wanted, wanted.first, wanted.size]

    "#{all}, any of #{any.inspect}: #{((found.first | wanted) - (found.first & wanted)).inspect}"
  end
end
