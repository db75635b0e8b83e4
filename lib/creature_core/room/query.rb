# frozen_string_literal: true

require_relative "filters"
require_relative "hit_points"
require_relative "latest_assess"

module CreatureCore
  class Room
    # A filter that is checked and compiled once, and looks at the live room each time it is used.
    class Query
      include Enumerable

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
      def count(item = self, &) = equal?(item) && !block_given? ? size : to_a.count(*given(item), &)

      def any?(pattern = self, &) = equal?(pattern) && !block_given? ? !empty? : to_a.any?(*given(pattern), &)

      def first(limit = nil) = limit ? to_a.first(limit) : @matcher.first

      def inspect = "#<#{self.class} #{@game.name} #{@names.join(", ")}>"

      private

      # Some of the C's tests need more than a creature holds.
      def prepare(tests)
        LatestAssess.follow if tests.intersect?(LatestAssess::TESTS)
        (tests & HitPoints::FILTERS).each { |filter| HitPoints.check(@game, filter) }
      end

      def given(argument) = equal?(argument) ? [] : [argument]

      # [the facts that should hold, those that should not], as bits
      def masks(terms, facts)
        terms.partition { !_1.negated }.map { |part| part.map { 1 << facts.index(_1.fact).to_i }.uniq.sum }
      end
    end
  end
end
