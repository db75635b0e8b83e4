# frozen_string_literal: true

module CreatureCore
  module Standalone
    module Current
      ADDED_DURATIONS = { "roundtime" => 5, "dazed" => 10, "silenced" => nil, "slowed" => nil, "crippled" => nil,
                          "limb_favored" => nil, "amputated" => nil }.freeze

      # For CreatureBase::ClassMethods.
      module HostMethods
        def configure(max_size: 1000, auto_register: true, cleanup_max_age: 600)
          @max_size = max_size
          @auto_register = auto_register
          @cleanup_max_age = cleanup_max_age
        end

        def cleanup_max_age = @cleanup_max_age ||= 600

        # A copy of the game's target list, for where there is no Lich to keep one.
        attr_writer :listed_target_ids

        def warn_full_once
          first_time = !@warned_full
          @warned_full = true
          Lich.log(full_warning) if first_time && Lich.respond_to?(:log)
        end

        def full_warning
          "#{name}: creature registry full (#{max_size}) with every entry in the current room; " \
            "new creatures are not being tracked"
        end

        private

        def unreported_target_ids
          game_objects = Game.constant("Lich::Common::GameObj") || Game.constant("GameObj")
          (@listed_target_ids || []) + (game_objects.respond_to?(:targets) ? game_objects.targets.to_a.map(&:id) : [])
        end
      end

      # For CreatureBase::InstanceMethods.
      module CreatureMethods
        attr_reader :last_seen_at, :health, :max_health

        def initialize_status_tracking
          @status = []
          @status_timestamps = {}
          @crtr_flags = {}
          @inferred_crtr_flags = {}
          @ever_hostile = false
          @max_health = @health = nil
          @last_seen_at = Native.now
        end

        def touch_seen = @last_seen_at = Native.now

        # Whether any tag has come for this creature.
        def crtr_flags? = !@crtr_flags.empty?

        # Stands in until the first tag comes. A ridden mount has none until it is hurt.
        def infer_crtr_flags(flags) = @inferred_crtr_flags = flags.dup

        def ever_hostile? = @ever_hostile || false
      end

      # For CreatureFacade.
      module FacadeMethods
        def cleanup_old(max_age_seconds = instance_class.cleanup_max_age) = instance_class.cleanup_old(max_age_seconds)
      end
    end
  end
end
