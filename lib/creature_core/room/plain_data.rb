# frozen_string_literal: true

require "json"

require_relative "../lich/text"
require_relative "query"

module CreatureCore
  class Room
    # Creatures as plain data, in valid UTF-8.
    class PlainData
      GEMSTONE_FIELDS = %i[current_hp max_hp].freeze
      ASSESS_FIELDS = %i[assess_number assess_status balance conditions relation range target target_id
                         target_number].freeze

      # Escaping all but ASCII keeps eight-bit terminal controls out too.
      def self.json(data) = JSON.generate(data, ascii_only: true).gsub("\x7F", "\\\\u007f")

      def initialize(game)
        @game = game
        @targetable = Query.new(game, [:targetable], nil)
      end

      def room(creatures, time)
        targets = @targetable.among(creatures).to_h { |creature| [creature, true] }
        { time:, game: @game.code.to_s, creatures: creatures.map { |one| creature(one, targets.key?(one)) } }
      end

      def creature(creature, targetable = @targetable.match?(creature))
        data = { id: creature.id, name: creature.name, noun: creature.noun, statuses: creature.statuses,
                 flags: flags(creature), targetable: }
        (@game.gemstone? ? GEMSTONE_FIELDS : ASSESS_FIELDS).each { |field| data[field] = creature.public_send(field) }
        data.transform_values { |value| plain(value) }
      end

      private

      def flags(creature) = LichAPI::Constants.flags.select { |flag| creature.crtr_flag?(flag) }

      def plain(value)
        case value
        when Array then value.map { |item| plain(item) }
        when Symbol then value.to_s
        else Text.utf8(value)
        end
      end
    end
  end
end
