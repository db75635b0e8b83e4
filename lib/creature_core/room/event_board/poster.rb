# frozen_string_literal: true

require_relative "../room"
require_relative "../driver"
require_relative "../journal"
require_relative "../subscription"
require_relative "../wait"

module CreatureCore
  module EventBoard
    # Posts one game's events. Handlers run on the thread that posts, so that must not be the parser's.
    class Poster
      SECONDS_AFTER_A_FAULT = 1

      def initialize(game)
        @game = game
        @reported = []
      end

      # With no types, it stops. Whatever happens after it returns is posted.
      def post(types, board)
        @board = board
        types = Room::Subscription.types_in(@game, types)
        return stop if types.empty?

        @events&.listen_for(types)
        @events ||= Room.for(@game.code).subscribe(types)
        @thread = start(@events) unless @thread&.alive?
      rescue Error => e
        report(e.message)
        plain = types & Room::Subscription::TYPES
        post(plain, board) if plain != types # these may still be readable
      end

      def stop
        @events&.close
        @events = @thread = nil
      end

      private

      # A new thread would die with the script that it was started from, and would inherit its ban on interrupts.
      def start(events)
        thread = Thread.new do
          Thread.handle_interrupt(Object => :immediate) { relay(events) until events.closed? }
        ensure
          carry_on(events)
        end
        thread.name = "creature_core events"
        ThreadGroup::Default.add(thread) unless thread.group&.enclosed?
        thread
      end

      # No `rescue` can stop a handler's Thread.exit, so a new thread takes the place of one that has been ended.
      def carry_on(events)
        PatchLock.change do
          return if events.closed? || !Thread.main.alive?

          @thread = start(events)
        end
        report("the thread that posts events was ended, perhaps by a handler; a new one has been started")
      end

      def relay(events)
        event = events.next
        emit(event) if event
      rescue Error => e
        report(e.message)
        sleep SECONDS_AFTER_A_FAULT
      end

      def emit(event)
        @board.emit("#{PREFIX}#{event.type}", event)
      rescue Exception => e # rubocop:disable Lint/RescueException -- the board catches only a handler's ordinary errors
        report("a handler of #{PREFIX}#{event.type} failed: #{Error.summary(e)}")
      end

      def report(text)
        return if @reported.include?(text)

        @reported = [*@reported, text].last(10)
        Takeover.tell_player(text)
      end
    end
  end
end
