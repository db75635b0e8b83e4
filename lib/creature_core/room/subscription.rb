# frozen_string_literal: true

require_relative "hit_points"

module CreatureCore
  class Room
    # `name` is the status or flag that changed, and `active` is its new state; both are nil for other types.
    Event = Struct.new(:type, :creature, :name, :active)

    # A queue of a room's events. The room does not hold it, so one that its script abandons goes away.
    class Subscription
      include Enumerable

      TYPES = %i[entered left died status_added status_removed flag_changed].freeze

      # Only a subscription that names these gets them.
      DETAILED_TYPES = %i[assessed hp_changed].freeze
      ALL_TYPES = (TYPES + DETAILED_TYPES).freeze

      CAPACITY = 10_000
      MOST_CAPACITY = 1 << 30

      # The C fills one through its variables. It is the room's list of them that says which are open.
      class Inbox
        attr_accessor :events, :dropped, :failure, :stopped_because
        attr_reader :depth

        def initialize(capacity)
          @types = 0
          @capacity = capacity
          @events = []
          @dropped = 0
        end

        def take(types, depth)
          @types = types.uniq.sum { |type| 1 << ALL_TYPES.index(type).to_i }
          @depth = depth
        end

        def closer(inboxes) = proc { inboxes.delete(self) }
      end

      # Those of some types that a game has.
      def self.types_in(game, types) = types - [game.gemstone? ? :assessed : :hp_changed]

      def initialize(journal, types, capacity)
        raise ArgumentError, "capacity must be a positive Integer" unless capacity.is_a?(Integer) && capacity.positive?

        @journal = journal
        @inbox = Inbox.new([capacity, MOST_CAPACITY].min)
        ObjectSpace.define_finalizer(self, @inbox.closer(journal.inboxes))
        named = types.flatten.map { |type| checked(type) }
        listen_for(named.empty? ? TYPES : named)
      end

      # Changes the types, and keeps the events that are waiting.
      def listen_for(types)
        check(@journal.game, types)
        @types = types
        @journal.open(@inbox, types, types.intersect?(DETAILED_TYPES) ? :details : :writes)
      end

      # The next event. nil after `timeout` seconds, or once the subscription is closed and drained.
      def next(timeout: nil)
        Wait.check(timeout)
        found = shift || Wait.new(@journal, timeout).until_found { shift || ended? || look_again }
        Event.new(ALL_TYPES.fetch(found[0]), found[1], found[2], found[3]).freeze if found.is_a?(Array)
      end

      # Yields events until the subscription is closed.
      def each
        return enum_for(:each) unless block_given?

        while (event = self.next)
          yield event
        end
        self
      end

      def close
        @inbox.stopped_because = nil
        @journal.inboxes.delete(@inbox)
        Native.announce_change
        @journal.unwrap_unused
        nil
      rescue ThreadError
        nil # a signal handler may take no lock, so the wrappers stay for now
      end

      def closed? = !@journal.inboxes.include?(@inbox)

      # How many events were pushed out, oldest first, because the queue was full.
      def dropped = @inbox.dropped

      def inspect = "#<#{self.class} #{@types.join(", ")}: #{@inbox.events.size} waiting, #{dropped} dropped>"

      private

      # A script for both games may name the types of each.
      def check(game, types)
        own = Subscription.types_in(game, types)
        raise ArgumentError, "#{game.name} has no #{types.first.inspect} events" if own.empty?

        @journal.check_assesses if own.include?(:assessed)
        HitPoints.check(game, :hp_changed) if own.include?(:hp_changed)
      end

      def shift = @inbox.events.shift

      def ended?
        raise Error, @inbox.stopped_because if @inbox.stopped_because

        closed?
      end

      def look_again
        @journal.check
        @journal.look
        return shift unless @inbox.events.empty? && (error = @inbox.failure)

        @inbox.failure = nil
        @journal.reading { raise error }
      end

      def checked(type)
        ALL_TYPES.find { |known| known.name == type.to_s } or
          raise ArgumentError, "unknown event type #{type.inspect}; the types are #{ALL_TYPES.join(", ")}"
      end
    end
  end
end
