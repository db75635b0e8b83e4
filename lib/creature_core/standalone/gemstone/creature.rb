# frozen_string_literal: true

require_relative "../creature_base"
require_relative "../creature_facade"
require_relative "creature_template"
require_relative "damage_report"
require_relative "unarmed_combat"

module Lich
  module Gemstone
    # A GemStone creature. Lich's combat tracker supplies its damage and injuries.
    class CreatureInstance
      include Lich::Common::CreatureBase
      include CreatureCore::Standalone::UnarmedCombat
      extend CreatureCore::Standalone::DamageReport

      BODY_PARTS = %w[abdomen back chest head leftArm leftEye leftFoot leftHand leftLeg neck nerves
                      rightArm rightEye rightFoot rightHand rightLeg].freeze

      attr_accessor :id, :noun, :name, :created_at, :status, :status_timestamps,
                    :injuries, :health, :damage_taken, :fatal_crit

      # The variables are set in Lich's order, which `inspect`, YAML and Marshal show. A chain sets from the right.
      def initialize(id, noun, name)
        @id = id.to_i
        @noun = noun
        @name = name
        initialize_status_tracking
        @injuries = Hash.new(0)
        @health = nil
        @damage_taken = 0
        @created_at = CreatureCore::Native.now
        @fatal_crit = false
        @ucs_updated = @ucs_smote = @ucs_tierup = @ucs_position = nil
        initialize_later_facts
      end

      def has_template? = !template.nil?

      def add_injury(body_part, amount = 1)
        @injuries[checked_body_part(body_part)] += amount
      end

      def injured?(location, threshold = 1) = @injuries[location.to_sym] >= threshold

      def injured_locations(threshold = 1) = @injuries.keys.keep_if { |part| @injuries[part] >= threshold }

      def add_damage(amount) = @damage_taken += amount.to_i

      def reset_damage = @damage_taken = 0

      def mark_fatal_crit! = @fatal_crit = true

      def fatal_crit? = @fatal_crit

      def essential_data
        add_later_essentials(
          { id: @id, noun: @noun, name: @name, status: @status, injuries: @injuries, health: @health,
            damage_taken: @damage_taken, max_hp:, current_hp:, hp_percent:, has_template: has_template?,
            created_at: @created_at, ucs_position:, ucs_tierup:, ucs_smote: smote? }
        )
      end

      private

      # The current rules replace these two.
      def initialize_later_facts = nil

      def add_later_essentials(data) = data

      def checked_body_part(name)
        BODY_PARTS.include?(name.to_s) ? name.to_sym : raise(ArgumentError, "Invalid body part: #{name}")
      end
    end

    # What GemStone scripts call.
    module Creature
      extend Lich::Common::CreatureFacade

      class << self
        def stats = { instances: instance_class.size, templates: CreatureTemplate.all.size, **super }

        def damage_report(**options) = instance_class.damage_report(**options)

        def print_damage_report(**options) = instance_class.print_damage_report(**options)

        private

        def instance_class = CreatureInstance
      end
    end
  end
end
