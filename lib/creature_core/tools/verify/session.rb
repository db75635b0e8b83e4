# frozen_string_literal: true

require_relative "calls"
require_relative "clock"
require_relative "inputs"
require_relative "stand_ins"

module CreatureCore
  module Verify
    # Makes seeded random calls on both games' classes, and writes down each outcome.
    class Session
      START = Time.at(1_800_000_000)
      CALLS_BETWEEN_PROGRESS = 1000

      # With every other pair of seeds the C calls Time.now, as it does once a script has replaced that.
      def initialize(job)
        @seed, @calls = job.fetch_values(:seed, :calls)
        StandIns.list_targets { %w[1 2 5 8] }
        @given = Inputs.new(@seed)
        @menu = Game::ALL.flat_map { |game| menu_for(game) }
        @clock = Clock.new(START, in_c: job[:gem] && @seed[1] == 1)
        @creatures = false
      end

      # Returns facts about the run.
      def run
        @calls.times do |index|
          Transcript.progress("seed #{@seed}: #{index * 100 / @calls}%") if (index % CALLS_BETWEEN_PROGRESS).zero?
          Transcript.place("call #{index + 1} of seed #{@seed}")
          step
        end
        { creatures: @creatures }
      end

      private

      def step
        @clock.now += @given.one_in?(300) ? @given.pick(61, 601, 901, 7201) : @given.pick(0, 0, 0, 1, 1r / 4)
        game, kind, name, call = @menu.fetch(@given.upto(@menu.size - 1))
        receiver = kind == :creature ? any_creature(game) : game.public_send(kind)
        Transcript.answer("#{name} #{Describe.outcome { call.call(Witness.new(receiver), @given) }}")
        Transcript.answer("  #{Describe.variables(receiver)}") if kind == :creature
      end

      def menu_for(game)
        { facade: [game.facade, Calls::FACADE], host: [game.host, Calls::HOST],
          creature: [game.host.new(0, nil, nil), Calls::CREATURE] }
          .flat_map do |kind, (receiver, calls)|
            offered = calls.select { |name, _| name == :lookup || receiver.respond_to?(name[/\S+/]) }
            offered.flat_map { |name, (weight, call)| [[game, kind, name, call]] * weight }
          end
      end

      def any_creature(game)
        all = Array(game.facade.all).grep(game.host) # an edited `all` may give anything
        @creatures ||= all.any?
        all.empty? ? game.host.new(99, "arm", "kobold") : @given.pick(*all)
      end
    end
  end
end
