# frozen_string_literal: true

require_relative "../lich/lich_api/constants"
require_relative "../lich/text"
require_relative "filter_values"

module CreatureCore
  class Room
    # Checks the filters that a script gives for one game, and turns each into a fact that the C can test.
    class Filters
      # `fact` is a flag's name, or else [a test in filters/facts.c, its argument].
      Term = Struct.new(:name, :negated, :fact)

      # What each game has besides Lich's flags.
      FACTS = {
        Game::GEMSTONE => { targetable: :targetable, unnamed: [:unnamed], muckled: :muckled, low_hp: [:low_hp],
                            undead: [:undead], boss: [:boss] },
        Game::DRAGONREALMS => { targetable: :targetable, unnamed: [:unnamed],
                                **%i[melee pole missile].to_h { [_1, [:range, _1]] },
                                **%i[facing flanking behind].to_h { [_1, [:position, _1.name]] },
                                **%i[off_balance cursed friendly assessed].to_h { [_1, [_1]] } }
      }.freeze
      KEYWORDS = { Game::GEMSTONE => %i[named except id hp_below], Game::DRAGONREALMS => %i[named except id] }.freeze

      def initialize(game)
        @game = game
      end

      # Each of `filters` is a name, a Hash of keywords, or a list of those.
      def terms(filters)
        filters.flatten.flat_map do |filter|
          filter.is_a?(Hash) ? filter.map { |key, value| keyword(key, value) } : word(filter)
        end
      end

      private

      def table(name) = LichAPI::Constants.resolve(LichAPI::CLASS_METHODS, name)

      def flags = @flags ||= table("KNOWN_FLAG_NAMES").to_a

      def values = FilterValues.new(@game)

      # [name, negated]
      def split(filter)
        text = filter.to_s
        [text.delete_prefix("not_").to_sym, text.start_with?("not_")]
      end

      # A flag that a newer Lich adds keeps its meaning, though one of ours may have that name.
      def word(filter)
        name, negated = split(filter)
        fact = flags.include?(name.name) ? name : FACTS.fetch(@game).fetch(name) { refuse(filter) }
        Term.new(name, negated, fact == [:boss] ? values.boss : fact)
      end

      def keyword(key, value)
        name, negated = split(key)
        refuse(key) unless KEYWORDS.fetch(@game).include?(name)
        argument = values.argument(name, value)
        return Term.new(name, negated, [name, argument]) unless %i[named except].include?(name)

        # Neither is the other negated, since a creature with no name yet passes neither.
        wants_listed = name == :named ? !negated : negated
        Term.new(name, false, [wants_listed ? :named : :unlisted, argument])
      end

      def refuse(filter) = raise(ArgumentError, misuse(filter) || unknown(filter))

      def misuse(filter)
        name, = split(filter)
        return "the filter #{filter.inspect} needs a value" if KEYWORDS.fetch(@game).include?(name)
        return "the filter #{filter.inspect} takes no value" if words.include?(name.name)

        other = Game::ALL.find { |game| FACTS.fetch(game).key?(name) || KEYWORDS.fetch(game).include?(name) }
        "the filter #{filter.inspect} is for #{other.name}, and this is #{@game.name}" if other
      end

      def words = flags | FACTS.fetch(@game).keys.map(&:name)

      # A tag's attribute, such as `calmed`, is the likeliest thing to be mistaken for a filter.
      def unknown(filter)
        name, negated = split(filter)
        known = words + KEYWORDS.fetch(@game).map { |key| "#{key}:" }
        guess = table("ALL_CRTR_FLAGS").to_h[name.name] || Text.similar(name.name, known).first
        advice = guess ? "did you mean #{as_typed(guess.to_s, negated)}?" : "the filters are #{known.join(", ")}"
        "unknown filter #{filter.inspect} in #{@game.name}; #{advice}"
      end

      def as_typed(filter, negated)
        filter = "not_#{filter}" if negated
        filter.end_with?(":") ? filter : ":#{filter}"
      end
    end
  end
end
