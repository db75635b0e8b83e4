# frozen_string_literal: true

require_relative "../lich/switch"

module CreatureCore
  # One game's current room, for script authors: queries, waiting, events and snapshots.
  class Room
    autoload :Driver, File.expand_path("driver", __dir__)
    autoload :Journal, File.expand_path("journal", __dir__)
    autoload :LatestAssess, File.expand_path("latest_assess", __dir__)
    autoload :PlainData, File.expand_path("plain_data", __dir__)
    autoload :Query, File.expand_path("query", __dir__)
    autoload :Subscription, File.expand_path("subscription", __dir__)
    autoload :Wait, File.expand_path("wait", __dir__)

    # Replaced rather than changed, since the parser's thread reads it without a lock.
    @journals ||= {}.freeze

    class << self
      attr_reader :journals

      def for(facade)
        Loader.native
        game = facade ? game_of(facade) : Driver.simulated_game || only_game
        open_journal(game) unless journals.key?(game)
        new(game, journals.fetch(game))
      end

      def unwrap_unused = journals.each_value(&:unwrap_unused)

      # Ends every subscription and wait with an error, and takes off all the wrappers.
      def stop_listeners(reason) = journals.each_value { |journal| journal.stop_listeners(reason) }

      private

      def game_of(facade)
        Game.loaded.find { |game| [game.facade, game.host, game.code].include?(facade) } or
          raise ArgumentError, "#{facade.inspect} is not a loaded game's Creature module"
      end

      def only_game
        games = Game.loaded
        raise Error, Takeover::WAITING if games.empty?
        return games.first if games.one?

        raise ArgumentError, "both games are loaded: pass Lich::Gemstone::Creature or Lich::DragonRealms::Creature"
      end

      def open_journal(game)
        PatchLock.change do
          @journals = journals.merge(game => Journal.new(game)).freeze unless journals.key?(game)
        end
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
      @journal.refreshes.settle_by_hand
      self
    end

    def to_h = PlainData.new(@game).room(settled, Native.now.to_i)

    def to_json(*) = PlainData.json(to_h)

    def inspect = "#<#{self.class} #{@game.name}>"
  end
end
