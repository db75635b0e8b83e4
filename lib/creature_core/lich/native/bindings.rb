# frozen_string_literal: true

require_relative "../lich_api/constants"
require_relative "../lich_api/method_ref"
require_relative "../patching/change_hooks"

module CreatureCore
  # Gives the C the constants and classes that Lich's methods name, and gives them again when one is replaced or hidden.
  module Bindings
    DRAGONREALMS_CREATURE = "#{Game::DRAGONREALMS.namespace}::CreatureInstance".freeze
    GEMSTONE_CREATURE = "#{Game::GEMSTONE.namespace}::CreatureInstance".freeze
    SCOPES = [LichAPI::CLASS_METHODS, LichAPI::INSTANCE_METHODS, DRAGONREALMS_CREATURE, GEMSTONE_CREATURE].freeze
    NAMES = (LichAPI::Constants::FOLLOWED + LichAPI::Constants::THE_GAMES).freeze

    class << self
      def keep_current
        SCOPES.flat_map { |path| LichAPI::Constants.nesting(path) }.each { |scope| ChangeHooks.watch(scope) }
        ChangeHooks.on_constant(:bindings) { |_owner, name| bind_all if NAMES.include?(name.name) }
        bind_all
      end

      private

      def bind_all
        bind_flag_tables
        bind_classes
        bind_values
      end

      def bind_values
        Native::CONSTANTS.each do |name|
          path = name == :HOUSEKEEPING_INTERVAL ? LichAPI::CLASS_METHODS : GEMSTONE_CREATURE
          Native.bind_constant(name, resolve(path, name.name))
        end
        article = resolve(DRAGONREALMS_CREATURE, "NAME_ARTICLE")
        Native.bind_article(article, article == LichAPI::Constants::NAME_ARTICLE)
      end

      def bind_flag_tables
        tag_tables = %w[CRTR_STATUS_FLAGS CRTR_CLASSIFICATION_FLAGS STATUS_DURATIONS]
        Native.compile_flags(resolve(LichAPI::CLASS_METHODS, "KNOWN_FLAG_NAMES"),
                             *tag_tables.map { |name| resolve(LichAPI::INSTANCE_METHODS, name) })
        Native.compile_conditions(resolve(DRAGONREALMS_CREATURE, "DR_BALANCE_VALUES"),
                                  resolve(LichAPI::BASE, "ALL_CRTR_FLAGS"))
      end

      def bind_classes
        Native.bind_hosts(Game::GEMSTONE.host, Game::DRAGONREALMS.host)
        Native::GemStoneMethods.namespace = Game.constant(Game::GEMSTONE.namespace) if Game::GEMSTONE.host
      end

      def resolve(path, name) = LichAPI::Constants.resolve(path, name)
    end
  end
end
