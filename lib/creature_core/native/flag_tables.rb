# frozen_string_literal: true

require_relative "../lich_api/constants"
require_relative "../lich_api/method_ref"
require_relative "../patching/change_hooks"

module CreatureCore
  # Gives the C the constants that it works from, and gives them again when one is replaced or hidden.
  module FlagTables
    HOST = "#{LichAPI::BASE}::ClassMethods".freeze
    CREATURE = "#{LichAPI::BASE}::InstanceMethods".freeze
    DRAGONREALMS = "#{Game::DRAGONREALMS.namespace}::CreatureInstance".freeze
    NAMES = (LichAPI::Constants::FOLLOWED + LichAPI::Constants::THE_GAMES).freeze

    class << self
      def bind
        [HOST, CREATURE, DRAGONREALMS, Game::GEMSTONE.namespace].each do |path|
          LichAPI::Constants.nesting(path).each { |scope| ChangeHooks.watch(scope) }
        end
        ChangeHooks.on_constant(:flag_tables) { |_owner, name| hand_over if NAMES.include?(name.name) }
        hand_over
      end

      private

      def hand_over
        tables = %w[CRTR_STATUS_FLAGS CRTR_CLASSIFICATION_FLAGS STATUS_DURATIONS].map { resolve(CREATURE, _1) }
        Native.compile_flags(resolve(HOST, "KNOWN_FLAG_NAMES"), *tables)
        Native.compile_conditions(resolve(DRAGONREALMS, "DR_BALANCE_VALUES"), resolve(LichAPI::BASE, "ALL_CRTR_FLAGS"))
        Native.housekeeping_interval = resolve(HOST, "HOUSEKEEPING_INTERVAL")
        Native.bind_hosts(Game::GEMSTONE.host, Game::DRAGONREALMS.host)
        Native::GemStoneMethods.namespace = Game.constant(Game::GEMSTONE.namespace) if Game::GEMSTONE.host
      end

      def resolve(path, name) = LichAPI::Constants.resolve(path, name)
    end
  end
end
