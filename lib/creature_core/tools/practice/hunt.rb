# frozen_string_literal: true

module CreatureCore
  module Practice
    # A Session wired to the gem's own creature classes, on a clock that moves only with the rounds.
    class Hunt
      # Takes Session's arguments. The rules and the clock are put back when the block ends.
      def self.run(game:, rules: :current, **options)
        CreatureCore.start([Game.find(game)], in_lich: Surroundings.in_lich?)
        CreatureCore.with_rules(rules) do
          hunt = new(Game.find(game), Session.new(game:, **options))
          Room::Driver.new(Game.find(game)).simulate(hunt.method(:pass_a_round)) { yield hunt }
        end
      end

      # The game's `Creature` module.
      attr_reader :creatures

      def initialize(game, session)
        @session = session
        @creatures = game.facade
        @creatures.clear
        @feed = Feed.new(game: game.code, follow_clock: true) << session.login
      end

      def world = @session.world

      def record = @session.record

      def room = CreatureCore.room(creatures)

      def exits = world.hunter_room.exits.keys

      def seconds = world.round * SECONDS_PER_ROUND

      # Returns what the server sent. With no text, it does what a plain hunter would.
      def command(text = @session.next_command)
        stream = @session.command(text)
        @feed << stream
        stream
      end

      def step(rounds = 1) = rounds.times { command("wait") }

      private

      # Returns the seconds that have passed.
      def pass_a_round
        step
        SECONDS_PER_ROUND
      end
    end
  end
end
