# frozen_string_literal: true

require_relative "readers"
require_relative "refreshes"
require_relative "watch"

module CreatureCore
  class Room
    # Who is listening to one game's room, and how closely it must be watched for them. Its methods run on their
    # threads. What the parser's thread needs is the C's, in a Native::RoomState.
    class Journal
      # How closely a room can be watched. The details are assesses, names, wounds and the like.
      DEPTHS = [nil, :refreshes, :writes, :details].freeze

      # `watching` is one of those. `waiters` has each Wait that may sleep.
      attr_reader :game, :state, :readers, :refreshes, :watching, :inboxes, :waiters

      def initialize(game)
        @game = game
        @inboxes = []
        @waiters = []
        @snapshot_threads = []
        @readers = Readers.new(game)
        parser = Game.constant("XMLData")
        @state = Native::RoomState.open(game.gemstone?, game.host, game.facade, parser, inboxes, waiters)
        @refreshes = Refreshes.new(game.host, state, readers)
        follow(Readers::UNWATCHED)
      end

      # The inbox takes its types only once the records are up to date, so that it gets no old news.
      def open(inbox, types, depth)
        PatchLock.change do
          Watch.update if @lost_track
          @problems = nil
          check
          watch(deepest([watching, depth]))
          bring_records_up_to_date(depth)
          inbox.take(types, depth)
          inboxes << inbox unless inboxes.include?(inbox)
        end
      end

      def settled
        @snapshot_threads = @snapshot_threads.select(&:alive?) | [Thread.current]
        start_watching unless watching
        refreshes.whole_roster
      end

      def watch(depth)
        return if depth == watching
        raise Error, Switch::OFF if depth && Switch.off?

        state.drop_stale_refresh unless watching # nothing was there to hear of its end
        @watching = depth
        Watch.update
        follow(Readers::UNWATCHED) unless depth
      end

      def unwrap_unused
        PatchLock.change do
          needs = inboxes.map(&:depth)
          needs << :details if waiters.any?
          needs << :refreshes if @snapshot_threads.any?(&:alive?)
          watch(deepest(needs)) if watching
        end
      end

      def stop_listeners(reason)
        (inboxes + waiters).each { |listener| listener.stopped_because = reason }
        [inboxes, waiters, @snapshot_threads].each(&:clear)
        watch(nil)
      end

      # Tells the C how to read creatures. `scripted` is from Readers.
      def follow(scripted)
        @problems = @lost_track = nil
        state.read_as(LichAPI::Constants.flags, scripted, watching == :details)
        Native.announce_change
      end

      # Some write may go unheard, until everything has been wrapped again.
      def lose_track(reason)
        @lost_track = reason if watching
        @problems = nil
        Native.announce_change
      end

      def problems
        @problems ||= [*@lost_track, *readers.problems, *Watch.frozen(game, deepest([watching, :writes]))]
      end

      def check
        readers.refuse(problems.join("; ")) if problems.any?
      end

      # Finds the changes that no method has reported.
      def look_again = readers.reading { state.look_again }

      private

      def deepest(depths) = (DEPTHS & depths).last

      # Another thread may have begun to watch more closely.
      def start_watching
        PatchLock.change { watch(:refreshes) unless watching }
      end

      def bring_records_up_to_date(depth)
        if inboxes.empty?
          roster = refreshes.whole_roster
          readers.reading { state.start_records(roster) }
        end
        look_again if inboxes.empty? || depth == :details
      end
    end
  end
end
