# frozen_string_literal: true

require_relative "../lich/interrupts"
require_relative "../lich/lich_api/constants"
require_relative "../lich/patching/change_hooks"
require_relative "../lich/patching/method_lookup"

module CreatureCore
  class Room
    # The methods and variables by which events read one game's creatures, as they stand now.
    class Readers
      WRITERS = %i[register clear_room initialize_status_tracking sync_crtr_status add_status remove_status].freeze
      VARIABLES = { "@status": Array, "@status_timestamps": Hash }.freeze

      # What `scripted` is taken to be while no overrides are followed: the roster's methods may be a script's.
      UNWATCHED = %i[roster].freeze

      # Every object responds to a script's top-level `def`, so `respond_to?` would not do.
      def self.has?(klass, name)
        klass && ChangeHooks.leading_ancestors(klass).any? { _1.method_defined?(name, false) }
      end

      def initialize(game)
        @game = game
        @host = game.host
      end

      # For each of Native::STATE_PARTS: the classes whose methods give it, and their names.
      def parts
        template = Game.constant("#{@game.namespace}::CreatureTemplate")
        bestiary = template ? { template => %i[max_hp], template.singleton_class => %i[[]] } : {}
        { roster: { @host.singleton_class => %i[current_room_ids []] },
          statuses: { @host => %i[statuses cleanup_expired_statuses] },
          flags: { @host => %i[crtr_flag? crtr_flags?] },
          hit_points: { @host => %i[current_hp max_hp inferred_max_hp authoritative_health? template], **bestiary },
          dead: { @host => %i[dead?] } }
      end

      # Those parts that a script's code would run for.
      def scripted = parts.select { |_, readers| readers.any? { |user, names| overridden?(user, names) } }.keys

      def overridden?(user, names)
        paths = names.filter_map { MethodLookup.reached(user, _1)&.source_location&.first }
        !paths.all? { |path| path.start_with?(*(@lichs_folders ||= lichs_folders)) }
      end

      # What keeps events from being read truly, as phrases.
      def problems
        count = LichAPI::Constants.flags.size
        missing = WRITERS.reject { |name| MethodLookup.defines?(@host, name) || @host.respond_to?(name) }
        [*missing.map { |name| "there is no #{name}" }, *(strange_variables if missing.empty?),
         *("CRTR_CLASSIFICATION_FLAGS has #{count} flags" unless count.between?(1, Native::RoomState::MOST_FLAGS)),
         *("Lich has a Time of its own" if LichAPI::Constants.misleading(LichAPI::INSTANCE_METHODS, ["Time"]))]
      end

      def check_assesses
        refuse("there is no enriched_at") unless @host.method_defined?(:enriched_at)
      end

      # Runs a block that reads creatures. An error there means that this Lich's cannot be read.
      def reading
        Interrupts.put_off do
          yield
        rescue StandardError, ScriptError => e
          refuse(Error.summary(e))
        end
      end

      def refuse(reason) = raise(Error, "the gem cannot follow this #{@game.name} room: #{reason}")

      private

      def strange_variables
        blank = @host.allocate
        blank.__send__(:initialize_status_tracking)
        VARIABLES.filter_map do |name, type|
          found = blank.instance_variable_get(name) or next "a creature has no #{name}"
          "#{name} is of class #{found.class}, not #{type}" unless found.is_a?(type)
        end
      end

      # The gem's lib folder, and Lich's. Lich's two files may have been loaded by different paths.
      def lichs_folders
        lichs = { @host.name => 2, LichAPI::BASE => 3 }.map do |name, depth|
          File.dirname(Array(Object.const_source_location(name)).first.to_s, depth)
        end
        [File.dirname(__FILE__, 3), *lichs].map { |folder| "#{folder}/" }
      end
    end
  end
end
