# frozen_string_literal: true

require_relative "../lich_api/constants"
require_relative "../text"
require_relative "readers"

module CreatureCore
  class Room
    # The entries of `named:` or `except:`, made ready for filters/identity.c.
    module NameList
      # The same as in core/naming.c.
      ARTICLE = /\A(?:an?|the|some)\s+/i

      # Lich's ignore list knows these by their last word, whatever follows it in a name.
      KINDS = ["alfar warrior", "sinewy leopard", "lesser naga"].freeze
      LICHS_KINDS = "Lich::DragonRealms::DRDefsPattern::CREATURE_NORMALIZATIONS"

      class << self
        def simplify(name) = Text.utf8(name.to_s).downcase.gsub(/ +/, " ").strip.sub(ARTICLE, "")

        # In order: the entries simplified; the kinds that they stand for; whether to look in a name for a noun even
        # if the creature has one; the entries to give to `matches?`; and whether the C can answer for that.
        def compile(game, entries)
          has_matches = Readers.has?(game.host, :matches?)
          entries = entries.reject { |entry| simplify(entry).empty? }
          plain = entries.map { |entry| simplify(entry) }
          [plain, game.gemstone? ? [] : kinds_among(plain), !game.gemstone?, has_matches ? entries : [],
           has_matches && simplified_alike?(game, entries)]
        end

        private

        def kinds_among(nouns)
          [*KINDS, *Game.constant(LICHS_KINDS)].map { simplify(_1) }.uniq.select { nouns.include?(_1.split.last) }
        end

        def simplified_alike?(game, entries)
          LichAPI::Constants.resolve(game.host.name, "NAME_ARTICLE") == ARTICLE && entries.all?(&:ascii_only?)
        end
      end
    end
  end
end
