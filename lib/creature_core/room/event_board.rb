# frozen_string_literal: true

require_relative "../lich/game"
require_relative "../lich/interrupts"
require_relative "../lich/patching/change_hooks"
require_relative "../lich/patching/patch_lock"
require_relative "event_board/poster" # now, since the gem's files may be gone by the time that a script listens

module CreatureCore
  # Follows who is listening for creatures on a newer Lich's event board, and has a Poster serve them.
  module EventBoard
    PATH = "Lich::Common::Events"
    PREFIX = "creature."

    @posters ||= {}

    class << self
      # Lich may load its board later than its creatures, and forgets our callback when it loads the board again.
      def attach
        ChangeHooks.watch(Game.constant("Lich::Common"))
        ChangeHooks.on_constant(:event_board) { |_owner, name| join if name == :Events }
        ChangeHooks.on_method(:event_board) { |_owner, name| join if name == :on_change }
        join
      end

      def detach
        board.off_change(@callback) if @callback && board.respond_to?(:off_change)
        @callback = nil
        @posters.each_value(&:stop).clear
      end

      private

      # A board that nobody has loaded has no listeners.
      def board
        Game.constant(PATH) unless Game.constant("Lich::Common").autoload?(:Events)
      end

      # This may run in the middle of the board's own file, which a fault here must not stop.
      def join
        found = board or return
        Interrupts.put_off do
          ChangeHooks.watch(found)
          found.off_change(@callback) if @callback && found.respond_to?(:off_change)
          @callback = found.on_change(prefix: PREFIX) { update(found) } if found.respond_to?(:on_change)
          update(found)
        rescue StandardError
          nil # it is half loaded and has no listeners, or it is not the board that the gem knows
        end
      end

      def update(board)
        PatchLock.change do
          types = Room::Subscription::ALL_TYPES.select { |type| board.any_for?("#{PREFIX}#{type}") }
          next if !@callback || (types.empty? && @posters.empty?)

          Game.loaded.each do |game|
            @posters[game] ||= Poster.new(game)
            @posters[game].post(types, board)
          end
        end
      end
    end
  end
end
