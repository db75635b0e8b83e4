# frozen_string_literal: true

module CreatureCore
  class Room
    # Lich empties the room and fills it again whenever the game lists it. This gives the last whole roster meanwhile,
    # and guesses when such a refresh is over if nobody says.
    class Refreshes
      # How long a refresh that nobody will complete is given.
      QUIET_SECONDS = 0.25

      # `state` is the game's Native::RoomState.
      def initialize(host, state, readers)
        @host = host
        @state = state
        @readers = readers
      end

      # Code that says when its refreshes end is never second-guessed.
      def settle_by_hand
        @settled_by_hand = true
        @state.end_refresh
      end

      def guessing?
        refresh = @state.refresh
        refresh && needs_a_guess?(refresh)
      end

      def guess_end
        refresh = @state.refresh
        return unless refresh && needs_a_guess?(refresh) && seems_over?(refresh)

        @state.end_refresh if refresh.number == @state.refreshes_begun
      end

      def whole_roster
        guess_end
        begun = @state.refreshes_begun
        roster = @state.refresh&.before || @readers.reading { @state.present }
        begun == @state.refreshes_begun ? roster : whole_roster
      end

      # Runs the block unless another thread is refreshing the room. If one begins meanwhile, the result is nil.
      def unless_underway
        begun = @state.refreshes_begun
        refresh = @state.refresh
        return if refresh && refresh.thread != Thread.current

        found = yield
        found if begun == @state.refreshes_begun
      end

      private

      def needs_a_guess?(refresh) = !refresh.by_parser && !@settled_by_hand

      # It is over if its own thread is asking and everyone is back. After a quiet time, it is enough that its
      # thread is asking, has gone to sleep or has ended.
      def seems_over?(refresh)
        asking = refresh.thread == Thread.current
        return true if asking && (refresh.before - @host.in_room).empty?

        quiet = Process.clock_gettime(Process::CLOCK_REALTIME) - refresh.began >= QUIET_SECONDS
        quiet && (asking || refresh.thread.stop?)
      end
    end
  end
end
