# frozen_string_literal: true

module Lich
  module Common
    # Gives the class that includes it a registry, a room and statuses. That class supplies
    # `new(id, noun, name)`, `created_at` and `valid_target?`, and calls `initialize_status_tracking`.
    #
    # Most of the methods are native; lich_api/revisions.rb lists them.
    module CreatureBase
      # Seconds until a status lapses. The game announces the end of those with nil.
      STATUS_DURATIONS = {
        "breeze" => 6, "bind" => 10, "web" => 8, "entangle" => 10, "hypnotism" => 12, "calm" => 15,
        "mass_calm" => 15, "sleep" => 8,
        **%w[stunned immobilized prone blind sunburst webbed poisoned hidden].to_h { |status| [status, nil] }
      }.freeze

      renamed = { "immobile" => "immobilized", "calmed" => "calm",
                  "AscensionBoss" => "ascension_boss", "MiniBoss" => "mini_boss" }

      # <crtrStatus> attributes, and what each of them is called here.
      CRTR_STATUS_FLAGS = %w[
        immobile webbed sleeping disoriented stunned rooted calmed kneeling prone sitting flying hovering hidden
      ].to_h { |attribute| [attribute, renamed.fetch(attribute, attribute)] }.freeze

      CRTR_CLASSIFICATION_FLAGS = %w[
        hostile disengaged dead sympathetic ascended inferior AscensionBoss MiniBoss challenging rider mount
      ].to_h { |attribute| [attribute, renamed.fetch(attribute, attribute).to_sym] }.freeze

      ALL_CRTR_FLAGS = { **CRTR_STATUS_FLAGS, **CRTR_CLASSIFICATION_FLAGS }.freeze

      KNOWN_FLAG_NAMES =
        (CRTR_STATUS_FLAGS.values | STATUS_DURATIONS.keys | CRTR_CLASSIFICATION_FLAGS.values.map(&:name)).freeze

      def self.included(host)
        super
        host.include(InstanceMethods).extend(ClassMethods)
      end

      # The registry's settings.
      module ClassMethods
        # A setting that is left out goes back to its default.
        def configure(max_size: 1000, auto_register: true) # steep:ignore MethodArityMismatch
          @max_size = max_size
          @auto_register = auto_register
        end

        def max_size = @max_size ||= 1000

        def auto_register?
          @auto_register = true if @auto_register.nil?
          @auto_register
        end

        def debug_on(level = :changes) = $creature_debug = level
      end

      # What C cannot do faster, and the debug output.
      module InstanceMethods
        def initialize_status_tracking
          @status = []
          @status_timestamps = {}
          @crtr_flags = {}
        end

        private

        def debug_level = true.equal?($creature_debug) ? :changes : $creature_debug

        def debug_header = "--- #{@name} (#{@id}):"

        def debug_log(message)
          CreatureCore::Native.respond(self, "#{debug_header} #{message}") if $creature_debug
        end

        def report_crtr_snapshot(attributes)
          only_active = debug_level == :active
          readings = ALL_CRTR_FLAGS.filter_map do |attribute, flag|
            active = attributes[attribute] == "1"
            "#{flag}=#{active}" if active || !only_active
          end
          debug_log("crtrStatus: #{readings.join(", ")}")
        end
      end
    end
  end
end
