# frozen_string_literal: true

require_relative "filters"
require_relative "hit_points"
require_relative "latest_assess"

module CreatureCore
  class Room
    # A filter that is checked and compiled once, and looks at the live room each time it is used.
    class Query
      include Enumerable

      # Stands for an argument that was left out. A splat would allocate.
      NOTHING = :no_argument_was_given
      private_constant :NOTHING

      def initialize(game, filters, any_of, &)
        @game = game
        reader = Filters.new(game)
        all = reader.terms(filters)
        any = any_of && reader.terms(any_of.is_a?(Hash) ? [any_of] : [*any_of])
        @names = [*all, *any].map(&:name).uniq.freeze
        facts = [*all, *any].map(&:fact).uniq
        prepare(facts.grep(Array).map(&:first))
        @matcher = Native::Matcher.compile(game.host, facts, masks(all, facts), any && masks(any, facts), &)
      end

      # The filters that it has, without any `not_`.
      attr_reader :names

      def each(&)
        return enum_for(:each) { size } unless block_given?

        to_a.each(&)
        self
      end

      def to_a = @matcher.to_a

      def size = @matcher.count

      def empty? = @matcher.first.nil?

      # Whether a creature would match, wherever it is.
      def match?(creature) = @matcher.match?(creature)

      # Those of some creatures that would match.
      def among(creatures) = @matcher.select(creatures)

      # With no argument or block, these three allocate nothing.
      def count(item = NOTHING, &)
        return to_a.count(item, &) unless NOTHING.equal?(item)

        block_given? ? to_a.count(&) : size
      end

      def any?(pattern = NOTHING, &)
        return to_a.any?(pattern, &) unless NOTHING.equal?(pattern)

        block_given? ? to_a.any?(&) : !empty?
      end

      def first(limit = nil) = limit ? to_a.first(limit) : @matcher.first

      def inspect = "#<#{self.class} #{@game.name} #{@names.join(", ")}>"

      private

      # Some of the C's tests need more than a creature holds.
      def prepare(tests)
        LatestAssess.follow if tests.intersect?(LatestAssess::TESTS)
        (tests & HitPoints::FILTERS).each { |filter| HitPoints.check(@game, filter) }
      end

      # [the facts that should hold, those that should not], as bits
      def masks(terms, facts)
        negated, plain = terms.partition(&:negated)
        [mask(plain, facts), mask(negated, facts)]
      end

      def mask(terms, facts) = terms.map { |term| 1 << facts.index(term.fact).to_i }.reduce(0, :|)
    end
  end
end
