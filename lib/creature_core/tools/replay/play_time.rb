# frozen_string_literal: true

module CreatureCore
  class Replay
    # A clock that runs only while the player is playing.
    class PlayTime
      LONGEST_PAUSE = 30 * 60

      # The server's time can slip back a little. More than this is a log out of order.
      LONGEST_SLIP = 60

      # `seconds` have been played, in so many `stretches`, by the log's `time`.
      attr_reader :seconds, :stretches, :time

      def initialize
        @seconds = @stretches = 0
      end

      # The next prompt has that time, and comes after so many logins. The clock goes no further than `limit`.
      def reach(upcoming, logins, limit = nil)
        if continues?(upcoming, logins)
          step = [[upcoming, limit].compact.min - time, 0].max
          @seconds += step
          @time += step
        elsif !limit
          @stretches += 1
          @time = upcoming
        end
        @logins = logins
      end

      private

      def continues?(upcoming, logins) = logins == @logins && (-LONGEST_SLIP...LONGEST_PAUSE).cover?(upcoming - time)
    end
  end
end
