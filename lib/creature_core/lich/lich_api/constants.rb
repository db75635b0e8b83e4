# frozen_string_literal: true

require_relative "../game"
require_relative "method_ref"

module CreatureCore
  module LichAPI
    # What the constants in Lich's methods stand for. The same name means something else once a
    # nearer scope defines it.
    module Constants
      # The C is given whatever these resolve to.
      FOLLOWED = %w[STATUS_DURATIONS CRTR_STATUS_FLAGS CRTR_CLASSIFICATION_FLAGS KNOWN_FLAG_NAMES ALL_CRTR_FLAGS
                    HOUSEKEEPING_INTERVAL UCS_TTL UCS_SMITE_TTL COUP_INCAP_STATUSES DR_BALANCE_VALUES
                    NAME_ARTICLE].freeze

      # The C takes these for Ruby's own, and these for the game's.
      TOP_LEVEL = %w[Time Integer String Regexp ArgumentError TypeError Lich].freeze
      THE_GAMES = %w[CreatureInstance CreatureTemplate].freeze
      # DragonRealms' constant of this name, as Lich 5.23 has it. The C drops the same words from a name.
      NAME_ARTICLE = /\A(?:an?|the|some)\s+/i

      class << self
        # The loaded modules that are open around a method of the module at `path`, innermost first.
        def nesting(path)
          path.split("::").each_with_object([]) do |name, scopes|
            scope = Game.constant(name, scopes.first || Object) or break scopes
            scopes.unshift(scope)
          end
        end

        # What a bare name means in a method of that module, or nil.
        def resolve(path, name)
          scopes = nesting(path)
          home = scopes.find { |scope| scope.const_defined?(name, false) } || scopes.first
          home.const_get(name) if home&.const_defined?(name)
        end

        # The flags that a tag can set, such as :hostile.
        def flags = resolve(INSTANCE_METHODS, "CRTR_CLASSIFICATION_FLAGS").to_h.values

        # One of a method's tokens that does not mean what the C takes it to, or nil.
        def misleading(path, tokens)
          tokens.intersection(TOP_LEVEL).find { |name| !resolve(path, name).equal?(Object.const_get(name)) } ||
            tokens.intersection(THE_GAMES).find { |name| Game.constant("#{path}::#{name}") } ||
            tokens.intersection(FOLLOWED - ["ALL_CRTR_FLAGS"]).find { |name| resolve(path, name).nil? }
        end
      end
    end
  end
end
