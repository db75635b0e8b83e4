# frozen_string_literal: true

module CreatureCore
  class Room
    # The time from a `clear_room` until the roster is whole again.
    #
    # A parser says when that is. Other code says nothing, so its refresh is taken to be over once
    # its thread has moved on: it has gone to sleep, ended, or is itself the one asking.
    class Refresh
      QUIET_SECONDS = 0.25

      # The last complete roster.
      attr_reader :before

      attr_writer :by_parser

      def initialize(before)
        @before = before
        @thread = Thread.current
        @quiet_at = Journal.clock + QUIET_SECONDS
        @by_parser = false
      end

      def over?(creatures)
        return false if @by_parser

        asking = @thread == Thread.current
        (asking && (before - creatures).empty?) || (Journal.clock >= @quiet_at && (asking || @thread.stop?))
      end

      # When it is worth asking `over?` again, or nil.
      def seconds_to_wait = @by_parser ? nil : QUIET_SECONDS
    end
  end
end
