# frozen_string_literal: true

require "monitor"

require_relative "../weak_set"
require_relative "portrait"
require_relative "refresh"
require_relative "subscription"

module CreatureCore
  class Room
    # Follows one game's room: when its roster is complete, and, while anyone listens, what changes.
    # Taps and feeds report to it from the threads that make the changes.
    class Journal
      def self.clock = Process.clock_gettime(Process::CLOCK_MONOTONIC)

      def self.deadline(timeout)
        return if timeout.nil? || timeout == Float::INFINITY
        raise ArgumentError, "timeout must be a number of seconds, or nil" unless timeout.is_a?(Numeric)

        clock + timeout
      end

      def initialize(game)
        @host = game.host
        @lock = Monitor.new
        @changed = @lock.new_cond
        @version = 0
        @reporters = 0
        @listeners = WeakSet.new
        Tables.bind
      end

      def listening? = !@portraits.nil?

      # Listeners get `deliver`, if they have it.
      def add_listener(listener)
        @lock.synchronize do
          @listeners.add(listener)
          @portraits ||= settled.each_with_object({}.compare_by_identity) { |one, all| all[one] = Portrait.new(one) }
        end
        Taps.update
      end

      def remove_listener(listener)
        report { @listeners.delete(listener) }
      end

      def while_listening
        add_listener(listener = Object.new)
        yield
      ensure
        remove_listener(listener)
      end

      def settled
        @lock.synchronize do
          catch_up if @refresh
          @refresh ? @refresh.before.dup : @host.in_room
        end
      end

      # Tries the block now and after every change, until it gives something or the deadline passes.
      def await(deadline)
        loop do
          seen = @lock.synchronize { catch_up && @version }
          found = yield
          return found if found
          return if deadline && Journal.clock >= deadline

          @lock.synchronize { @changed.wait(seconds_to_wait(deadline)) if @version == seen }
        end
      end

      # A second clear_room completes the roster before it, except for the empty one between a move and its list.
      def clearing(host)
        return unless host.equal?(@host)

        report do
          outgoing = @host.in_room
          finish_refresh if outgoing.any?
          @refresh = Refresh.new(@refresh ? @refresh.before : outgoing)
        end
      end

      def expect_completion = @refresh&.by_parser = true

      def complete(host = @host)
        report { finish_refresh } if host.equal?(@host) && (@refresh || listening?)
      end

      def sighted(host, id)
        creature = listening? && host.equal?(@host) && @host[id]
        report { enter(creature) } if creature
      end

      def touched(creature)
        report { note_changes(creature) } if @portraits&.key?(creature)
      end

      private

      def report
        Thread.handle_interrupt(Object => :never) do
          @reporters += 1
          @lock.synchronize do
            @reporters -= 1
            yield
            announce
          end
          Taps.update unless listening?
        end
      end

      def announce
        @portraits = nil if listening? && @listeners.to_a.empty?
        wake_waiters
      end

      def wake_waiters
        @version += 1
        @changed.broadcast
      end

      # Time passes with no thread to report it. A thread waiting for the lock only looks asleep.
      def catch_up
        finish_refresh if @reporters.zero? && @refresh&.over?(@host.in_room)
        @portraits&.each { |creature, portrait| note_changes(creature) if portrait.next_expiry }
        true
      end

      def seconds_to_wait(deadline)
        expiry = @portraits&.values&.filter_map(&:next_expiry)&.min
        limits = [deadline && (deadline - Journal.clock), expiry && (expiry - CreatureCore.now)]
        [*limits, @refresh&.seconds_to_wait].compact.min&.clamp(0.001, 86_400)
      end

      def finish_refresh
        @refresh = nil
        return unless @portraits

        present = @host.in_room
        (@portraits.keys - present).each { |creature| emit(:left, creature) if @portraits.delete(creature) }
        present.each { |creature| @portraits.key?(creature) ? note_changes(creature) : enter(creature) }
      end

      def enter(creature)
        return if @portraits.nil? || @portraits.key?(creature)

        @portraits[creature] = Portrait.new(creature)
        emit(:entered, creature)
      end

      # The flags in a newcomer's first tag are how it arrived: a corpse in the next room has not just died.
      def note_changes(creature)
        portrait = @portraits && @portraits[creature] or return
        arriving = @refresh && portrait.untagged?
        portrait.compare do |type, name, active|
          emit(type, creature, name, active) unless arriving && %i[flag_changed died].include?(type)
        end
      end

      def emit(type, creature, name = nil, active = nil)
        event = Event.new(type, creature, name, active).freeze
        @listeners.to_a.each { |listener| listener.deliver(event) if listener.respond_to?(:deliver) }
        wake_waiters
      end
    end
  end
end
