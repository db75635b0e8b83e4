# frozen_string_literal: true

require_relative "hit_points"

module CreatureCore
  class Room
    # `name` is the status or flag that changed, and `active` is its new state; both are nil for other types.
    Event = Struct.new(:type, :creature, :name, :active)

    # A queue of a room's events. The room does not hold it, so one that its script abandons goes away.
    class Subscription
      include Enumerable

      ALL_TYPES = Loader.native::EVENT_TYPES
      # Only a subscription that names these gets them.
      DETAILED_TYPES = %i[assessed hp_changed].freeze
      TYPES = (ALL_TYPES - DETAILED_TYPES).freeze

      CAPACITY = 10_000
      MOST_CAPACITY = 1 << 30

      # The C fills one. It is the journal's list of them that says which are open.
      class Inbox < Native::Inbox
        attr_accessor :stopped_because
        attr_reader :depth

        def take(types, depth)
          self.types = types
          @depth = depth
        end

        def closer(inboxes) = proc { inboxes.delete(self) }
      end

      # Those of some types that a game has.
      def self.types_in(game, types) = types - [game.gemstone? ? :assessed : :hp_changed]

      def initialize(journal, types, capacity)
        raise ArgumentError, "capacity must be a positive Integer" unless capacity.is_a?(Integer) && capacity.positive?

        @journal = journal
        @inbox = Inbox.holding([capacity, MOST_CAPACITY].min)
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
        found = @inbox.shift || Wait.new(@journal, timeout).until_found { @inbox.shift || ended? || look_again }
        return unless found.is_a?(Array)

        type, creature, name, active = found
        Event.new(type, creature, name, active).freeze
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

      def inspect = "#<#{self.class} #{@types.join(", ")}: #{@inbox.size} waiting, #{dropped} dropped>"

      private

      # A script for both games may name the types of each.
      def check(game, types)
        own = Subscription.types_in(game, types)
        raise ArgumentError, "#{game.name} has no #{types.first.inspect} events" if own.empty?

        @journal.readers.check_assesses if own.include?(:assessed)
        HitPoints.check(game, :hp_changed) if own.include?(:hp_changed)
      end

      def ended?
        raise Error, @inbox.stopped_because if @inbox.stopped_because

        closed?
      end

      def look_again
        @journal.check
        @journal.look_again
        event = @inbox.shift
        return event if event

        error = @inbox.take_failure
        @journal.readers.reading { raise error } if error
      end

      def checked(type)
        ALL_TYPES.find { |known| known.name == type.to_s } or
          raise ArgumentError, "unknown event type #{type.inspect}; the types are #{ALL_TYPES.join(", ")}"
      end
    end
  end
end
