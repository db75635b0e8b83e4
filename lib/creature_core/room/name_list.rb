# frozen_string_literal: true

require_relative "../lich/game"
require_relative "../lich/text"
require_relative "readers"

module CreatureCore
  class Room
    # The entries of `named:` or `except:`, made ready for filters/identity.c.
    module NameList
      # Lich's ignore list knows these by their last word, whatever follows it in a name.
      KINDS = ["alfar warrior", "sinewy leopard", "lesser naga"].freeze
      LICHS_KINDS = "Lich::DragonRealms::DRDefsPattern::CREATURE_NORMALIZATIONS"

      # In the C's order. `plain` has the entries simplified, and `phrases` the kinds that they stand for. With
      # `reads_names`, the C looks in a name for a noun even if the creature has one. The last two are for `matches?`.
      Compiled = Struct.new(:plain, :phrases, :reads_names, :as_given, :all_ascii)

      class << self
        # In UTF-8 and lower case, with single spaces and no article.
        def simplify(name) = Native.simplify_name(Text.utf8(name.to_s).downcase)

        def compile(game, entries)
          simplified = entries.to_h { |entry| [entry, simplify(entry)] }.reject { |_, words| words.empty? }
          plain = simplified.values
          list = Compiled.new(plain, game.gemstone? ? [] : kinds_among(plain), !game.gemstone?, [], false)
          return list.to_a unless Readers.has?(game.host, :matches?)

          list.as_given = simplified.keys
          list.all_ascii = simplified.keys.all?(&:ascii_only?)
          list.to_a
        end

        private

        def kinds_among(nouns)
          [*KINDS, *Game.constant(LICHS_KINDS)].map { simplify(_1) }.uniq.select { nouns.include?(_1.split.last) }
        end
      end
    end
  end

  # What filters/identity.c asks of Ruby.
  module Native
    def self.simplify_any_name(name) = Room::NameList.simplify(name)
  end
end
