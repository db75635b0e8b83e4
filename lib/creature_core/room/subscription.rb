# frozen_string_literal: true

require_relative "../text"

module CreatureCore
  class Room
    # `name` is the status or flag that changed, and `active` is its new state; both are nil for other types.
    Event = Struct.new(:type, :creature, :name, :active)

    # A queue of a room's events. The room holds it weakly, so one that its script abandons goes away.
    class Subscription
      include Enumerable

      TYPES = %i[entered left died status_added status_removed flag_changed].freeze
      CAPACITY = 10_000

      # How many events were pushed out, oldest first, because the queue was full.
      attr_reader :dropped

      def initialize(journal, types, capacity)
        raise ArgumentError, "capacity must be a positive Integer" unless capacity.is_a?(Integer) && capacity.positive?

        @journal = journal
        @types = types.empty? ? TYPES : types.flatten.map { |type| checked(type) }
        @capacity = capacity
        @events = []
        @dropped = 0
        @closed = false
        journal.add_listener(self)
      end

      # The next event. nil after `timeout` seconds, or once the subscription is closed and drained.
      def next(timeout: nil)
        event = @journal.await(Journal.deadline(timeout)) { @events.shift || (:closed if @closed) }
        event unless event == :closed
      ensure
        close if Thread.current.status == "aborting"
      end

      # Yields events until the subscription is closed.
      def each
        return enum_for(:each) unless block_given?

        while (event = self.next)
          yield event
        end
        self
      ensure
        close if Thread.current.status == "aborting"
      end

      def close
        @closed = true
        @journal.remove_listener(self)
        nil
      end

      def closed? = @closed

      # Called by the journal, on whichever thread made the change.
      def deliver(event)
        return unless @types.include?(event.type)

        @dropped += 1 if @events.size >= @capacity && @events.shift
        @events << event
      end

      def inspect = "#<#{self.class} #{@types.join(", ")}: #{@events.size} waiting, #{@dropped} dropped>"

      private

      def checked(type)
        TYPES.find { |known| known.name == type.to_s } or
          raise ArgumentError, "unknown event type #{type.inspect}; the types are #{TYPES.join(", ")}"
      end
    end
  end
end
