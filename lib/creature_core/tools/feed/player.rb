# frozen_string_literal: true

module CreatureCore
  class Feed
    # Whose stream it is. The instance is a server, such as GSIV or DRT. A part that is not known is nil.
    class Player
      INSTANCE = /<settingsInfo [^<>]*instance=["'](\w{1,16})/
      NAME = /<app [^<>]*char=["']([A-Za-z]{1,40})["']/

      # As Lich names its folders.
      INSTANCES = { "GS4" => "GSIV", "GSX" => "GSPlat", "GS4X" => "GSPlat" }.freeze

      attr_reader :game, :instance, :name

      # A phrase that lists these players, or nil if they may all be one.
      def self.several(players)
        return if players.map(&:parts).transpose.all? { |values| values.compact.uniq.size < 2 }

        distinct = players.uniq(&:parts)
        distinct.reject { |one| (distinct - [one]).any? { |other| one.could_be?(other) } }.map(&:to_s).sort.join(", ")
      end

      def initialize(game = nil, instance = nil, name = nil)
        @game = game
        @instance = instance
        @name = name
      end

      # The player after a line of a login, which gives the instance first.
      def after(line, game)
        code = line[INSTANCE, 1]
        Player.new(game, code ? INSTANCES.fetch(code, code) : instance, line[NAME, 1] || (name unless code))
      end

      def parts = [game, instance, name]

      def could_be?(other) = parts.zip(other.parts).all? { |mine, theirs| mine.nil? || mine == theirs }

      def to_s = "#{name || "someone"} in #{instance || game&.name || "either game"}"
    end
  end
end
