# frozen_string_literal: true

require_relative "../lich/moves"

module CreatureCore
  class Room
    # Tells filters/positions.c whom the latest assess of this visit describes. In Lich the C asks whenever the
    # parser's rows have changed. Outside it, a Driver says.
    module LatestAssess
      TESTS = %i[range position assessed].freeze
      PARSERS_LISTS = %i[@assess @arrival_pcs].freeze

      # In the C's order. The first two tell it that nothing has changed. The last two are from the player's own row.
      Reading = Struct.new(:last_row, :visit, :creatures, :faced, :range_to_faced)

      class << self
        # A query is about to use positions.
        def follow
          parser = Moves.parser
          Native.assess_parser = parser
          return unless parser

          missing = PARSERS_LISTS.find { |name| !parser.instance_variable_get(name).is_a?(Array) }
          raise Error, "the gem cannot tell which assess is the latest: this Lich's parser has no #{missing}" if missing

          PatchLock.change { Moves.follow unless Switch.off? }
        end

        # All the rows since the last move or heading.
        def take(rows) = Native.latest_assess = reading(nil, nil, rows).to_a

        def read(parser)
          was_in_a_row = in_a_row?(parser)
          last_row, visit, rows = Moves.this_visit(parser)
          underway = was_in_a_row || in_a_row?(parser)
          latest = underway ? partial_reading(visit, rows) : reading(last_row, visit, rows)
          @last = latest
          latest.to_a
        end

        private

        def in_a_row?(parser) = parser.instance_variable_get(:@current_stream) == "assess"

        def creature(id) = id && Game::DRAGONREALMS.host[id]

        def reading(last_row, visit, rows)
          own = rows.reverse_each.find { |row| row[:self] } || {}
          Reading.new(last_row, visit, rows.filter_map { creature(_1[:id]) }, creature(own[:target_id]), own[:range])
        end

        # Nobody is left out until the assess has ended. The parser lists a row just before it applies it.
        def partial_reading(visit, rows)
          so_far = reading(nil, visit, rows.select { |row| row[:self] || applied?(row) })
          last = @last
          earlier = last && last.visit.equal?(visit) ? last : so_far
          own = so_far.faced ? so_far : earlier
          Reading.new(:unfinished, visit, earlier.creatures | so_far.creatures, own.faced, own.range_to_faced)
        end

        def applied?(row)
          found = creature(row[:id])
          %i[range relation target].all? { |field| found.instance_variable_get(:"@#{field}") == row[field] }
        end
      end
    end
  end

  # What filters/positions.c asks of Ruby.
  module Native
    def self.read_assess(parser) = Room::LatestAssess.read(parser)
  end
end
