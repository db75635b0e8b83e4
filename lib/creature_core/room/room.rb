# frozen_string_literal: true

require_relative "../lich/switch"

module CreatureCore
  # One game's current room, for script authors: queries, waiting, events and snapshots.
  class Room
    { Journal: "journal", LatestAssess: "latest_assess", PlainData: "plain_data", Query: "query",
      Subscription: "subscription", Wait: "wait" }
      .each { |name, file| autoload name, File.expand_path(file, __dir__) }

    # Replaced rather than changed, since the parser's thread reads it without a lock.
    @journals ||= {}.freeze

    class << self
      attr_reader :journals, :simulated_game

      def for(facade)
        Loader.native
        game = (simulated_game unless facade) || game_of(facade)
        open_journal(game) unless journals.key?(game)
        new(game, journals.fetch(game))
      end

      # While the block runs, that game's is the room when none is named, and this thread waits by calling
      # `pass_time`, which returns how many seconds it has let go by.
      def simulate(game, pass_time)
        outer = [@simulated_game, Thread.current.thread_variable_get(Wait::PASS_TIME)]
        @simulated_game = game
        Thread.current.thread_variable_set(Wait::PASS_TIME, pass_time)
        yield
      ensure
        @simulated_game, earlier = outer
        Thread.current.thread_variable_set(Wait::PASS_TIME, earlier)
      end

      # A feed is about to begin a refresh, and will say when it is complete.
      def roster_underway(game) = journals[game]&.parser_thread = Thread.current

      def roster_complete(game) = journals[game]&.tap(&:settle)&.parser_thread = nil

      # A feed has read a move, and has emptied the room.
      def moved(game) = journals[game] && Native::Journal.move(game.host)

      def unwrap_unused = journals.each_value(&:unwrap_unused)

      # Ends every subscription and wait with an error, and takes off all the wrappers.
      def stop_listeners(reason) = journals.each_value { |journal| journal.stop_listeners(reason) }

      private

      def game_of(facade)
        games = Game.loaded.select { |game| facade.nil? || [game.facade, game.host, game.code].include?(facade) }
        return games.first if games.one?
        raise ArgumentError, "#{facade.inspect} is not a loaded game's Creature module" if facade
        raise Error, Takeover::WAITING if games.empty?

        raise ArgumentError, "both games are loaded: pass Lich::Gemstone::Creature or Lich::DragonRealms::Creature"
      end

      def open_journal(game)
        PatchLock.change { @journals = journals.merge(game => Journal.new(game)).freeze unless journals.key?(game) }
      end
    end

    def initialize(game, journal)
      @game = game
      @journal = journal
    end

    def query(*filters, any_of: nil, **keywords, &block) = Query.new(@game, [filters, keywords], any_of, &block)

    # The first creature that matches, now or as soon as one does; nil after `timeout` seconds.
    def wait_for(*filters, any_of: nil, timeout: nil, **keywords, &block)
      wanted = query(*filters, any_of:, **keywords, &block)
      wait = Wait.new(@journal, timeout)
      if block || wanted.names.intersect?(%i[named except unnamed])
        return wait.until_found_in_whole_room { wanted.first }
      end

      wait.until_found_after_any_write { wanted.first }
    end

    # What the block gives, once that is neither nil nor false; nil after `timeout` seconds.
    def wait_until(timeout: nil, &block)
      raise ArgumentError, "wait_until needs a block" unless block

      Wait.new(@journal, timeout).until_found_in_whole_room(&block)
    end

    def subscribe(*types, capacity: Subscription::CAPACITY) = Subscription.new(@journal, types, capacity)

    # The creatures of the last complete roster.
    def settled = @journal.settled

    # Declares the roster complete. Only code that calls `clear_room` itself needs this.
    def settle
      @journal.settle(by_hand: true)
      self
    end

    def to_h = PlainData.new(@game).room(settled, Native.now.to_i)

    def to_json(*) = PlainData.json(to_h)

    def inspect = "#<#{self.class} #{@game.name}>"
  end
end
