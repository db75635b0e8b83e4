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

        def warn_full_once
          first_time = !@warned_full
          @warned_full = true
          Lich.log(full_warning) if first_time && Lich.respond_to?(:log)
        end

        def full_warning
          "#{name}: creature registry full (#{max_size}) with every entry in the current room; " \
            "new creatures are not being tracked"
        end
      end

      # For CreatureBase::InstanceMethods.
      module CreatureMethods
        attr_reader :last_seen_at, :health, :max_health

        def initialize_status_tracking
          @status = []
          @status_timestamps = {}
          @crtr_flags = {}
          touch_seen
        end

        def touch_seen = @last_seen_at = Native.now

        # Whether any tag has come for this creature.
        def crtr_flags? = !@crtr_flags.empty?

        def crtr_flag?(key) = ((@inferred_flags if @crtr_flags.empty?) || @crtr_flags)[key.to_sym] || false

        # Stands in until the first tag comes. A ridden mount has none until it is hurt.
        def infer_crtr_flags(flags)
          @inferred_flags = flags.to_h.transform_keys(&:to_sym)
        end

        def ever_hostile? = @ever_hostile || false

        private

        # The feed says whether the game's own target list has this creature.
        attr_writer :on_target_list

        # Why `targets` may list a creature that is not flagged hostile.
        def presumed_hostile? = crtr_flags? ? ever_hostile? && crtr_flag?(:sympathetic) : @on_target_list
      end

      # For both `Creature` modules.
      module FacadeMethods
        def cleanup_old(max_age_seconds = host.cleanup_max_age) = host.cleanup_old(max_age_seconds)
      end
    end
  end
end
