# frozen_string_literal: true

module CreatureCore
  module Standalone
    # What Lich 5.23 adds to the bestiary.
    module Current
      ADDED_BOONS = %w[shielded tattooed].freeze

      reflexives = %w[himself herself itself themselves]
      pronouns = %w[he she it his her its their him them] + reflexives
      PLACEHOLDERS = {
        pronoun: pronouns, Pronoun: pronouns.map(&:capitalize),
        reflexive: reflexives, Reflexive: reflexives.map(&:capitalize),
        direction: %w[north south east west up down out northeast northwest southeast southwest]
      }.freeze

      # For CreatureTemplate. A uid is the game's own number for a room.
      module Template
        attr_reader :boss, :boss_type, :equipment

        # Files from before 5.23 have the older key.
        def has_blood? = @blood.nil? ? @has_blood : @blood

        def has_bones? = @bones.nil? ? @has_bones : @bones

        def has_limbs? = @limbs

        def witherable? = @witherable

        def sympathy? = @sympathy

        def sleepable? = @sleepable

        def uids = @areas.flat_map { |area| uids_of(area) }.uniq.sort

        def found_at_uid?(uid) = @areas.any? { |area| Array(area[:uids]).any? { |range| range.cover?(uid) } }

        # These three need Lich's map.
        def rooms = rooms_by_area.values.flatten.uniq.sort

        def rooms_by_area
          @areas.to_h do |area|
            [area[:name], uids_of(area).flat_map { |uid| Lich::Common::Map.ids_from_uid(uid) }.uniq.sort]
          end
        end

        def boundary_rooms = Lich::Common::Map.boundary_rooms_for(rooms)

        private

        def uids_of(area) = Array(area[:uids]).flat_map(&:to_a)
      end

      # For CreatureTemplate itself.
      module TemplateClass
        def at_uid(uid) = all.select { |template| template.found_at_uid?(uid) }
      end

      # For Treasure.
      module Treasure
        def has_armaments? = Array(@data[:armaments] || nil).any?

        def has_transmogs? = Array(@data[:transmogs] || nil).any?
      end

      # For Messaging.
      module Messaging
        attr_accessor :decay, :search, :attacks, :stand, :stun_break, :ambient, :triggers, :info

        private

        def normalize_keyed(lines) = lines.transform_values { |value| normalize(value) }
      end
    end
  end
end
