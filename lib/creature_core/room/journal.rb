# frozen_string_literal: true

require_relative "../lich/interrupts"
require_relative "readers"
require_relative "watch"

module CreatureCore
  class Room
    # One game's room, and who is using it. Its methods run on their threads; events/room.c shares its variables.
    class Journal
      # How long a refresh that nobody will complete is given.
      QUIET_SECONDS = 0.25

      # How closely a room can be watched. The details are assesses, names, wounds and the like.
      DEPTHS = [nil, :refreshes, :writes, :details].freeze

      # `watching` is one of those. `waiters` has an item for each wait that may sleep.
      attr_reader :game, :host, :watching, :inboxes, :waiters

      # That thread's refreshes are a parser's, which will settle them.
      attr_writer :parser_thread

      # During a refresh, the C has the last whole roster in @before, and [thread, time] in @refresh.
      def initialize(game)
        @game = game
        @host = game.host
        @facade = game.facade
        @parser = Game.constant("XMLData")
        @inboxes, @waiters, @records, @missing_ids, @snapshot_threads = Array.new(5) { [] }
        follow(Readers::UNWATCHED)
      end

      # The inbox takes its types only once the records are up to date, so that it gets no old news.
      def open(inbox, types, depth)
        PatchLock.change do
          Watch.update if @lost_track
          @problems = nil
          check
          watch(deepest([watching, depth]))
          inboxes.empty? ? look(whole_roster) : (look if depth == :details)
          inbox.take(types, depth)
          inboxes << inbox unless inboxes.include?(inbox)
        end
      end

      def settled
        @snapshot_threads = @snapshot_threads.select(&:alive?) | [Thread.current]
        PatchLock.change { watch(:refreshes) unless watching } unless watching
        whole_roster
      end

      # Code that says when its refreshes end is never second-guessed.
      def settle(by_hand: false)
        @settled_by_hand ||= by_hand
        Native::Journal.settle(host)
      end

      # While nothing is wrapped, the one sign of a prompt is the new String that it leaves in Lich's parser.
      def watch(depth)
        return if depth == watching
        raise Error, Switch::OFF if depth && Switch.off?

        @before = nil unless watching || @parser.instance_variable_get(:@prompt).equal?(@last_prompt)
        @watching = depth
        Watch.update
        follow(Readers::UNWATCHED) unless depth
      end

      def unwrap_unused
        PatchLock.change do
          needs = [*inboxes.map(&:depth), (:details if waiters.any?), (:refreshes if @snapshot_threads.any?(&:alive?))]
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
        @scripted = scripted
        @flags = LichAPI::Constants.flags.first(Readers::MOST_FLAGS)
        @dead_flag = @flags.index(:dead) || -1
        @problems = @lost_track = nil
        Native::Journal.follow(Game::ALL.index(game), self)
        Native.announce_change
      end

      # Some write may go unheard, until everything has been wrapped again.
      def lose_track(reason)
        @lost_track = reason if watching
        @problems = nil
        Native.announce_change
      end

      def problems
        @problems ||= [*@lost_track, *Readers.new(game).problems, *Watch.frozen(game, deepest([watching, :writes]))]
      end

      def check = problems.empty? || refuse(problems.join("; "))

      def check_assesses = host.method_defined?(:enriched_at) || refuse("there is no enriched_at")

      def look(roster = nil) = reading { Native::Journal.look(host, roster) }

      def guessing? = !(@before.nil? || @settled_by_hand || @refresh.first == @parser_thread)

      # The refresh of code that says nothing is over once its thread has gone to sleep, ended, or is the one asking.
      def guess_end_of_refresh
        return unless guessing?

        thread, began = refresh = @refresh
        asking = thread == Thread.current
        quiet = Process.clock_gettime(Process::CLOCK_REALTIME) - began >= QUIET_SECONDS
        over = (asking && (@before.to_a - host.in_room).empty?) || (quiet && (asking || thread.stop?))
        settle if over && refresh.equal?(@refresh)
      end

      def whole_roster
        guess_end_of_refresh
        refresh = @refresh
        roster = @before&.dup || reading { Native::Journal.present(host) }
        refresh.equal?(@refresh) ? roster : whole_roster
      end

      # Runs the block unless another thread is refreshing the room. If one begins meanwhile, the result is nil.
      def unless_refreshing
        refresh = @refresh
        return if @before && refresh.first != Thread.current

        yield.then { |found| found if refresh.equal?(@refresh) }
      end

      def reading
        Interrupts.put_off do
          yield
        rescue StandardError, ScriptError => e
          refuse(Error.summary(e))
        end
      end

      private

      def deepest(depths) = (DEPTHS & depths).last

      def refuse(reason) = raise(Error, "the gem cannot follow this #{game.name} room: #{reason}")
    end
  end
end
