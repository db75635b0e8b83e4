# frozen_string_literal: true

module CreatureCore
  class Room
    # One wait for something to happen in a room.
    class Wait
      LONGEST_SLEEP = 86_400

      # Once this is set, the wait ends with it as an error.
      attr_writer :stopped_because

      def self.check(timeout)
        return if timeout.nil? || (timeout.is_a?(Numeric) && timeout.real? && (timeout <=> 0))

        raise ArgumentError, "timeout must be a number of seconds, or nil, not #{timeout.inspect}"
      end

      def initialize(journal, timeout)
        Wait.check(timeout)
        @journal = journal
        @refreshes = journal.refreshes
        @pass_time = Driver.pass_time
        @simulated_seconds = 0
        @deadline = clock + (timeout || Float::INFINITY)
      end

      # Tries the block now and after every event, until it gives something or the time is up.
      def until_found
        while true # rubocop:disable Style/InfiniteLoop -- `loop` would swallow a StopIteration from a script's block
          since = Native.now
          @refreshes.guess_end
          seen = Native.changes
          raise Error, @stopped_because if @stopped_because

          found = yield
          return found if found
          return if clock >= @deadline

          pause(seen, since)
        end
      end

      # The same, but after every write. Nothing is wrapped for a wait that is over at once.
      def until_found_after_any_write(&)
        found = yield
        return found if found || clock >= @deadline

        as_a_waiter { until_found(&) }
      end

      # The same, but only in a room that is whole. During a refresh everyone seems to have left, or to have no name.
      def until_found_in_whole_room(&try) = as_a_waiter { until_found { @refreshes.unless_underway(&try) } }

      private

      def as_a_waiter
        PatchLock.change do
          @journal.watch(:details)
          @journal.waiters << self
        end
        yield
      ensure
        @journal.waiters.delete(self)
      end

      # `seen` is the count of changes, and `since` the time, from before the last try.
      def pause(seen, since)
        return @simulated_seconds += @pass_time.call if @pass_time

        Native.sleep_until_change(seen, seconds_to_sleep(since))
      end

      def clock = @pass_time ? @simulated_seconds : Process.clock_gettime(Process::CLOCK_MONOTONIC)

      # On a Lich whose writes or timers cannot be seen, all that is left is to look again soon.
      def seconds_to_sleep(since)
        limits = [LONGEST_SLEEP, @deadline - clock]
        limits << Refreshes::QUIET_SECONDS if @refreshes.guessing? || @journal.problems.any?
        expiry = next_expiry(since)
        limits << (expiry - Native.now) if expiry
        limits.min.clamp(0..)
      end

      def next_expiry(since)
        creatures = @refreshes.whole_roster + @journal.game.host.in_room
        timers = creatures.map { _1.instance_variable_get(:@status_timestamps) }.grep(Hash).flat_map(&:values)
        timers.grep(Time).select { |expiry| expiry > since }.min
      end
    end
  end
end
