# frozen_string_literal: true

require_relative "../lich/interrupts"
require_relative "../lich/patching/change_hooks"
require_relative "../lich/patching/wrappers"

module CreatureCore
  class Room
    # Keeps a wrapper around each method that changes a room, whoever defines it, while that room is watched.
    module Watch
      # Each method has its kind of wrapper, from Native::WRAPPER_KINDS.

      PLAIN_WRITES = %i[add_status remove_status infer_crtr_flags add_damage reset_damage damage_taken= health= status=
                        status_timestamps=].freeze
      CREATURE = { sync_crtr_status: :tag, **PLAIN_WRITES.to_h { [_1, :write] } }.freeze
      DETAILS = %i[feed_assess apply_room_name name= noun= add_injury amputate! mark_fatal_crit! set_ucs_position
                   set_ucs_tierup smite! clear_smote add_stun_estimate].to_h { [_1, :write] }.freeze
      HOST = { register: :register, mark_in_room: :mark }.freeze
      FACADE = { register: :register, sync: :tag_by_id }.freeze
      CLEARING = { clear_room: :clear_room, clear: :clear }.freeze

      # Lich's parser calls these at the end of a room's list and at a prompt, and for no other tag.
      GAME_OBJECTS = { commit_room_objs: :list_end, commit_all_containers: :prompt }.freeze
      PARSER = { tag_end: :closing_tag }.freeze

      @names ||= []

      class << self
        # Wraps what the journals now need, and unwraps the rest.
        def update
          PatchLock.change { rewrap(Room.journals.values.select(&:watching)) unless @updating }
        end

        # A phrase for each method that cannot be wrapped.
        def frozen(game, depth)
          points(game, depth).filter_map { |owner, name, _| "#{name} is in a frozen class" if owner.frozen? }
        end

        private

        # Each wrapper that this defines is a change to a method too.
        def rewrap(journals)
          @updating = true
          wanted = journals.flat_map { |journal| points(journal.game, journal.watching) }
          Wrappers.keep_only(wanted) { |inner, kind| Native.wrapper(inner, kind) }
          journals.each { |journal| journal.follow(journal.readers.scripted) }
          followed = journals.flat_map { |journal| methods_that_matter(journal) }
          followed.flat_map { |user, _| ChangeHooks.leading_ancestors(user) }.uniq.each { ChangeHooks.watch(_1) }
          @names = followed.flat_map(&:last)
        ensure
          @updating = false
        end

        def methods_that_matter(journal)
          written = writers(journal.game, journal.watching).map { |user, kinds| [user, kinds.keys] }
          written + journal.readers.parts.values.flat_map(&:to_a)
        end

        # [the module that defines it, name, kind] for each method to wrap. A native clear_room reports itself,
        # even while nobody listens, so that a script's first snapshot is whole.
        def points(game, depth)
          writers(game, depth).flat_map do |user, kinds|
            kinds.filter_map do |name, kind|
              owner = Wrappers.place_for(user, name) or next
              [owner, name, kind] unless CLEARING.key?(name) && MethodLookup.own(owner, name).source_location.nil?
            end
          end
        end

        def writers(game, depth)
          refreshes = [[game.host.singleton_class, CLEARING], *parser]
          return refreshes if depth == :refreshes

          creature = depth == :details ? CREATURE.merge(DETAILS) : CREATURE
          [[game.host, creature], [game.host.singleton_class, HOST], [game.facade.singleton_class, FACADE], *refreshes]
        end

        def parser
          objects = Game.constant("Lich::Common::GameObj")
          return [[objects.singleton_class, GAME_OBJECTS]] if GAME_OBJECTS.each_key.all? { objects.respond_to?(_1) }

          parser_class = Game.constant(LichAPI::PARSER)
          parser_class ? [[parser_class, PARSER]] : []
        end

        # This runs inside a `def` of Lich's or of a script's, which a fault here must not stop.
        def method_changed(name)
          return unless name ? @names.include?(name) : @names.any?

          Interrupts.put_off do
            update
          rescue StandardError, ScriptError => e
            reason = "#{name || "a method"} could not be wrapped: #{Error.summary(e)}"
            Room.journals.each_value { |journal| journal.lose_track(reason) }
          end
        end
      end

      ChangeHooks.on_method(:watch) { |_owner, name| method_changed(name) }
    end
  end
end
