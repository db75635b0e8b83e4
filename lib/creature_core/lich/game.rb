# frozen_string_literal: true

module CreatureCore
  # One of the two games, and the names that its creature module has in Lich.
  class Game
    attr_reader :code, :name, :namespace

    def initialize(code, name, namespace)
      @code = code
      @name = name
      @namespace = namespace
      freeze
    end

    unless const_defined?(:ALL, false)
      GEMSTONE = new(:gs, "GemStone", "Lich::Gemstone")
      DRAGONREALMS = new(:dr, "DragonRealms", "Lich::DragonRealms")
      ALL = [GEMSTONE, DRAGONREALMS].freeze
    end

    class << self
      def find(code)
        ALL.find { |game| game.code.to_s == code.to_s } or
          raise ArgumentError, "unknown game #{code.inspect}: use :gs or :dr"
      end

      def loaded = ALL.select(&:loaded?)

      # Those of the loaded games' creatures, hosts and facades.
      def classes = loaded.flat_map { |game| [game.host, game.host.singleton_class, game.facade.singleton_class] }

      # The constant at `path`, or nil. Lich includes its namespaces in Object, so nothing is inherited.
      def constant(path, scope = Object)
        names_in(path).each do |name|
          return nil unless scope.const_defined?(name, false)

          scope = scope.const_get(name, false)
        end
        scope
      end

      private

      # A takeover asks for a few paths a thousand times.
      def names_in(path)
        @names_in ||= {}
        @names_in[path] ||= path.split("::").map(&:to_sym)
      end
    end

    # "gemstone" or "dragonrealms"
    def folder = name.downcase

    def gemstone? = code == :gs

    def loaded? = !(facade.nil? || host.nil?)

    def facade = Game.constant("#{namespace}::Creature")

    def host = Game.constant("#{namespace}::CreatureInstance")
  end
end
