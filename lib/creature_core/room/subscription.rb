# frozen_string_literal: true

module CreatureCore
  class Room
    # `name` is the status or flag that changed, and `active` is its new state; both are nil for other types.
    Event = Struct.new(:type, :creature, :name, :active)

    # A queue of a room's events. The room does not hold it, so one that its script abandons goes away.
    class Subscription
      include Enumerable

      TYPES = %i[entered left died status_added status_removed flag_changed].freeze
      CAPACITY = 10_000
      MOST_CAPACITY = 1 << 30

      def initialize(journal, types, capacity)
        raise ArgumentError, "capacity must be a positive Integer" unless capacity.is_a?(Integer) && capacity.positive?

        @journal = journal
        @types = types.empty? ? TYPES : types.flatten.map { |type| checked(type) }
        mask = TYPES.each_with_index.sum { |type, bit| @types.include?(type) ? 1 << bit : 0 }
        @inbox = journal.open_inbox(mask, [capacity, MOST_CAPACITY].min)
        @closed = false
      end

      # The next event. nil after `timeout` seconds, or once the subscription is closed and drained.
      def next(timeout: nil)
        found = @inbox.shift || @journal.await(timeout) { @inbox.shift || @closed }
        Event.new(TYPES.fetch(found[0]), found[1], found[2], found[3]).freeze if found.is_a?(Array)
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
        @inbox.close
        @closed = true
        Native.announce_change
      end

      def closed? = @closed

      # How many events were pushed out, oldest first, because the queue was full.
      def dropped = @inbox.dropped

      def inspect = "#<#{self.class} #{@types.join(", ")}: #{@inbox.size} waiting, #{dropped} dropped>"

      private

      def checked(type)
        TYPES.find { |known| known.name == type.to_s } or
          raise ArgumentError, "unknown event type #{type.inspect}; the types are #{TYPES.join(", ")}"
      end
    end
  end
end
