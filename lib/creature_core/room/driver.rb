# frozen_string_literal: true

module CreatureCore
  class Room
    # How a program that stands in for the game drives one game's room. It tells the room what Lich's parser would,
    # and may stand in for the clock too. Until a script uses that room, there is little to tell.
    class Driver
      PASS_TIME = :creature_core_pass_time
      private_constant :PASS_TIME

      class << self
        # The game that is inside `simulate`, or nil.
        attr_accessor :simulated_game

        # What this thread should call instead of sleeping, or nil.
        def pass_time = Thread.current.thread_variable_get(PASS_TIME)
      end

      def initialize(game)
        @game = game
      end

      # This thread is about to empty the room and fill it again. It will call `end_refresh`.
      def begin_refresh
        state&.parser_thread = Thread.current
      end

      def end_refresh
        room = state or return

        room.end_refresh
        room.parser_thread = nil
      end

      # The player has moved, and the room has been emptied.
      def move = state&.move

      # These are all the assess rows since the last move or heading.
      def assess(rows) = LatestAssess.take(rows)

      # While the block runs, this game's is the room when none is named, and this thread waits by calling
      # `pass_time`, which returns how many seconds it has let go by.
      def simulate(pass_time)
        outer_game = Driver.simulated_game
        outer_pass_time = Driver.pass_time
        Driver.simulated_game = @game
        Thread.current.thread_variable_set(PASS_TIME, pass_time)
        yield
      ensure
        Driver.simulated_game = outer_game
        Thread.current.thread_variable_set(PASS_TIME, outer_pass_time)
      end

      private

      def state = Room.journals[@game]&.state
    end
  end
end
