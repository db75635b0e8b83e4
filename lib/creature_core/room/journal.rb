# frozen_string_literal: true

module CreatureCore
  class Room
    # The listeners' side of the native journal. All of it runs on their threads.
    class Journal
      # How long a refresh that no parser will complete is given.
      QUIET_SECONDS = 0.25
      LONGEST_SLEEP = 86_400
      PASS_TIME = :creature_core_pass_time

      attr_reader :host

      def initialize(game)
        @host = game.host
        Native::Journal.follow(Game::ALL.index(game), host)
      end

      # `types` is a mask of Subscription::TYPES.
      def open_inbox(types, capacity)
        end_unattended_refresh
        Native::Journal.open_inbox(host, types, capacity)
      end

      def settled
        end_unattended_refresh
        Native::Journal.settled(host)
      end

      def expect_completion = Native::Journal.expect_completion(host)

      def complete = Native::Journal.complete(host, nil)

      # Tries the block now and after every change, until it gives something or `timeout` seconds pass.
      def await(timeout, &)
        raise ArgumentError, "timeout must be a number of seconds, or nil" unless timeout.nil? || timeout.is_a?(Numeric)

        pass_time = Thread.current.thread_variable_get(PASS_TIME)
        return await_staged(timeout || Float::INFINITY, pass_time, &) if pass_time

        await_change(timeout && (clock + timeout), &)
      end

      private

      def await_staged(seconds_left, pass_time)
        loop do
          catch_up
          found = yield
          return found if found
          return unless seconds_left.positive?

          seconds_left -= pass_time.call
        end
      end

      def await_change(deadline)
        loop do
          now = Native.now
          catch_up
          seen = Native.changes
          found = yield
          return found if found
          return if deadline && clock >= deadline

          Native.sleep_until_change(seen, seconds_to_sleep(deadline, now))
        end
      end

      def clock = Process.clock_gettime(Process::CLOCK_MONOTONIC)

      def catch_up
        end_unattended_refresh
        Native::Journal.report_lapses(host)
      end

      # A parser says when a roster is whole. Other code says nothing, so its refresh is taken to be over
      # once its thread has moved on: it has gone to sleep, ended, or is itself the one asking.
      def end_unattended_refresh
        thread, age, before, serial = Native::Journal.unattended_refresh(host)
        return unless thread

        asking = thread == Thread.current
        over = (asking && (before - host.in_room).empty?) || (age >= QUIET_SECONDS && (asking || thread.stop?))
        Native::Journal.complete(host, serial) if over
      end

      def seconds_to_sleep(deadline, since)
        limits = [deadline && (deadline - clock), next_expiry(since)&.-(Native.now), LONGEST_SLEEP]
        limits << QUIET_SECONDS if Native::Journal.unattended_refresh(host)
        [limits.compact.min, 0].max
      end

      def next_expiry(since)
        creatures = Native::Journal.settled(host) + host.in_room
        timers = creatures.flat_map { |creature| creature.instance_variable_get(:@status_timestamps).to_h.values }
        timers.grep(Time).select { |expiry| expiry > since }.min
      end
    end
  end
end
