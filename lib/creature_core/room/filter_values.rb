# frozen_string_literal: true

require_relative "name_list"
require_relative "readers"

module CreatureCore
  class Room
    # Makes the facts whose arguments depend on a script's values, or on what this Lich has.
    class FilterValues
      def initialize(game)
        @game = game
      end

      def argument(keyword, value)
        case keyword
        when :hp_below then percentage(value)
        when :id then list(value).map { |id| number(id) }
        else NameList.compile(@game, list(value).map { |entry| text(keyword, entry) })
        end
      end

      def boss = [:boss, Readers.has?(Game.constant("#{@game.namespace}::CreatureTemplate"), :boss)]

      private

      # A setting that is not filled in is an empty list.
      def list(value)
        several = !value.is_a?(Range) && value.is_a?(Enumerable)
        items = several ? value.to_a.flatten : [value]
        items.compact
      end

      def percentage(value)
        return value.to_f if [Integer, Float, Rational].any? { value.is_a?(_1) } && !value.to_f.nan?

        raise ArgumentError, "hp_below takes a percentage, not #{value.inspect}"
      end

      def number(id)
        return id if id.is_a?(Integer)
        return id.delete_prefix("#").to_i if id.is_a?(String) && id.match?(/\A#?-?\d+\z/)

        raise ArgumentError, "id takes ids such as 1234 or \"#1234\", not #{id.inspect}"
      end

      def text(keyword, entry)
        return entry.to_s.dup.freeze if entry.is_a?(String) || entry.is_a?(Symbol)

        raise ArgumentError, "#{keyword} takes nouns and names, not #{entry.inspect}; use a block for anything else"
      end
    end
  end
end
