# frozen_string_literal: true

require_relative "../patching/overrides"
require_relative "../patching/patch"

module CreatureCore
  class Room
    # Wrappers that tell the journal what Ruby methods do to a room. Native methods tell it themselves.
    #
    # While the gem or ;hmr swaps methods, no wrapper in their place could stay, so each has a twin in a
    # prepended module for just that long. Were those left on, a script's alias chain would loop.
    module Taps
      # `report` takes the receiver and the first two arguments, before the call if `early` and otherwise after it.
      Tap = Struct.new(:path, :name, :report, :early)

      HOST = "#{LichAPI::BASE}::ClassMethods".freeze
      CREATURE = "#{LichAPI::BASE}::InstanceMethods".freeze
      GEMSTONE = "#{Game::GEMSTONE.namespace}::CreatureInstance".freeze

      changed = proc { |creature| Native::Journal.changed(creature) }
      ALL = [
        Tap.new(HOST, :clear_room, proc { |host| Native::Journal.clearing(host) }, true),
        Tap.new(HOST, :clear, proc { |host| Native::Journal.complete(host, nil) }),
        Tap.new(HOST, :register, proc { |host, _name, id| Native::Journal.sighted(host, id) }),
        Tap.new(HOST, :mark_in_room, proc { |host, id| Native::Journal.sighted(host, id) }),
        *%i[sync_crtr_status add_status remove_status].map { |name| Tap.new(CREATURE, name, changed) },
        *%i[add_damage reset_damage damage_taken=].map { |name| Tap.new(GEMSTONE, name, changed) },
        Tap.new(LichAPI::PARSER, :tag_end, proc { |parser, name| Taps.parsed(parser, name) }, true)
      ].freeze

      @wrappers ||= Patch.new
      @twins ||= Patch.new
      @twin_modules ||= {}

      class << self
        def lift
          each_tap { |tap, owner| add_twin(tap, owner) } unless @lifted
          @lifted = true
          @wrappers.undo
        end

        def apply
          each_tap { |tap, owner| wrap(tap, owner) }
          @twins.undo
          @lifted = false
        end

        # GemStone's list holds its tags. DragonRealms' tags follow, up to the prompt.
        def parsed(parser, name)
          case name
          when "prompt" then Game::ALL.each { |game| Native::Journal.complete(game.host, nil) }
          when "nav" then Game::ALL.each { |game| Native::Journal.expect_completion(game.host) }
          when "component", "compDef"
            return unless parser.instance_variable_get(:@active_ids)&.last == "room objs"

            Native::Journal.complete(Game::GEMSTONE.host, nil)
            Native::Journal.expect_completion(Game::DRAGONREALMS.host)
          end
        end

        # Runs the block, which calls the method itself.
        def around(tap, receiver, arguments)
          tell(tap, receiver, arguments) if tap.early
          result = yield
          tell(tap, receiver, arguments) unless tap.early
          result
        end

        private

        # A fault here must not cost the parser its line.
        def tell(tap, receiver, arguments)
          tap.report.call(receiver, arguments[0], arguments[1])
        rescue StandardError => e
          Native.respond(self, "--- creature_core: an event was lost (#{e.class}: #{e.message.lines.first&.strip})")
        end

        def each_tap
          ALL.each do |tap|
            owner = Game.constant(tap.path)
            yield tap, owner if owner && !owner.frozen? && MethodLookup.own(owner, tap.name)
          end
        end

        def wrap(tap, owner)
          original = MethodLookup.own(owner, tap.name)
          return unless original.source_location

          # Behind a wrapper, a method that writes to the storage would go unnoticed.
          hides_storage = tap.path == HOST && Overrides.names_storage?(original)
          wrapper = proc do |*arguments, &block|
            Native.expose(self) if hides_storage
            Taps.around(tap, self, arguments) { original.bind_call(self, *arguments, &block) }
          end
          @wrappers.define(owner, tap.name, wrapper.ruby2_keywords)
        end

        # Steep crashes on a `super` outside a `def`, and leaves alone what is assigned to __skip__.
        def add_twin(tap, owner)
          twins = @twin_modules[owner] ||= Module.new.tap { |empty| owner.prepend(empty) }
          __skip__ = proc { |*arguments, &block| Taps.around(tap, self, arguments) { super(*arguments, &block) } }
                     .then { |twin| @twins.define(twins, tap.name, twin.ruby2_keywords) }
        end
      end
    end
  end
end
