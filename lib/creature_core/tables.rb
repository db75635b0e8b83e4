# frozen_string_literal: true

require_relative "member"
require_relative "watch"

module CreatureCore
  # Gives the C code the constants that it works from, and gives them again when one is replaced.
  module Tables
    class << self
      def bind
        base = Game.constant(Member::BASE)
        Native.compile_flags(base)
        Watch.add(base)
        Game::ALL.each { |game| bind_game(game) if game.host }
        Watch.on_constant(:tables) { |owner, name| bind if affects?(owner, name) }
      end

      private

      def bind_game(game)
        namespace = Game.constant(game.namespace)
        Native.const_get("#{game.name}Facade").host = game.host
        if game.gemstone?
          Native::GemStoneMethods.namespace = namespace
        else
          Native.compile_balances(Game.constant("#{game.namespace}::DR_BALANCE_VALUES"))
        end
        Watch.add(namespace)
      end

      def affects?(owner, name)
        owner == Game.constant(Member::BASE) || %i[CreatureInstance DR_BALANCE_VALUES].include?(name)
      end
    end
  end
end
