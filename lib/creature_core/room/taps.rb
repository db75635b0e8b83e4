# frozen_string_literal: true

module CreatureCore
  class Room
    # Wrappers around the methods that change a room, native or Lich's own, which report to its journal.
    #
    # None is in place until a script asks for a room, and those on creatures only while one listens.
    module Taps
      CREATURE_CHANGES = %i[sync_crtr_status add_status remove_status].freeze
      HIT_POINT_CHANGES = %i[add_damage reset_damage damage_taken=].freeze

      # Native code may go on inlining these, since it calls them only from methods that are wrapped too.
      INNER = %w[add_status remove_status mark_in_room].freeze

      @patch ||= Patch.new

      class << self
        def update
          Rewiring.change { nil } unless @listening == Room.journals.values.any?(&:listening?)
        end

        def lift = @patch.undo

        def apply
          base = Game.constant(Member::BASE)
          @listening = Room.journals.values.any?(&:listening?)
          tap_roster(base::ClassMethods)
          tap_parser(Game.constant(Member::PARSER))
          tap_creatures(base) if @listening
        end

        # A fault here must not cost the parser its line.
        def tell
          Room.journals.each_value { yield _1 }
        rescue StandardError => e
          Native.respond(self, "--- creature_core: an event was lost (#{e.class}: #{e.message.lines.first&.strip})")
        end

        private

        def tap_roster(owner)
          wrap(owner, :clear_room, before: ->(host, _) { tell { _1.clearing(host) } })
          wrap(owner, :clear, after: ->(host, _) { tell { _1.complete(host) } })
        end

        def tap_creatures(base)
          wrap(base::ClassMethods, :register, after: ->(host, given) { tell { _1.sighted(host, given[1]) } })
          wrap(base::ClassMethods, :mark_in_room, after: ->(host, given) { tell { _1.sighted(host, given[0]) } })
          touched = ->(creature, _) { tell { _1.touched(creature) } }
          CREATURE_CHANGES.each { |name| wrap(base::InstanceMethods, name, after: touched) }
          HIT_POINT_CHANGES.each { |name| wrap(Game::GEMSTONE.host, name, after: touched) }
        end

        def tap_parser(owner)
          wrap(owner, :tag_end, before: lambda do |parser, (name)|
            case name
            when "prompt" then tell(&:complete)
            when "nav" then tell(&:expect_completion)
            when "component", "compDef" then end_of_component(parser)
            end
          end)
        end

        # GemStone's list holds its tags. DragonRealms' tags follow, up to the prompt.
        def end_of_component(parser)
          return unless parser.instance_variable_get(:@active_ids)&.last == "room objs"

          Room.roster_complete(Game::GEMSTONE)
          Room.roster_underway(Game::DRAGONREALMS)
        end

        def wrap(owner, name, before: nil, after: nil)
          original = owner && Patch.definition(owner, name) or return
          inlinable = INNER.include?(name.name) && Stock.stock?(owner, name.name)
          wrapper = proc do |*arguments, &block|
            before&.call(self, arguments)
            original.bind_call(self, *arguments, &block).tap { after&.call(self, arguments) }
          end
          @patch.define(owner, name, wrapper.ruby2_keywords)
          @patch.bless(name.name, owner, name) if inlinable
        end
      end
    end
  end
end
