# frozen_string_literal: true

require_relative "../lich_api/constants"
require_relative "../text"

module CreatureCore
  class Room
    # A filter that is checked and compiled once, and looks at the live room each time it is used.
    class Query
      include Enumerable

      def initialize(game, filters, any_of)
        @game = game
        all = filters.flatten.map { |filter| read(filter) }
        any = any_of && [*any_of].map { |filter| read(filter) }
        @names = [*all, *any].map(&:first).uniq.freeze
        @matcher = Native::Matcher.compile(game.host, @names, masks(all), any && masks(any))
      end

      # The flags that it asks about, without any `not_`.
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

      def given(argument) = equal?(argument) ? [] : [argument]

      def table(name) = LichAPI::Constants.resolve(LichAPI::CLASS_METHODS, name)

      def known_names = [*table("KNOWN_FLAG_NAMES"), "targetable", *("muckled" if @game.gemstone?)]

      # [name, negated]
      def read(filter)
        name = filter.to_s.delete_prefix("not_")
        negated = name != filter.to_s
        return [name.to_sym, negated] if known_names.include?(name)

        guess = suggestion(name)
        advice = guess ? "did you mean :#{"not_" if negated}#{guess}?" : "the filters are #{known_names.join(", ")}"
        raise ArgumentError, "unknown filter #{filter.inspect} in #{@game.name}; #{advice}"
      end

      # A tag's attribute, such as `calmed`, is the likeliest thing to be mistaken for a filter.
      def suggestion(name) = table("ALL_CRTR_FLAGS").to_h[name] || Text.similar(name, known_names).first

      def masks(terms)
        [false, true].map do |negated|
          terms.uniq.sum { |name, is_negated| is_negated == negated ? 1 << @names.index(name) : 0 }
        end
      end
    end
  end
end
