# frozen_string_literal: true

require_relative "../../lich/takeover/finding"
require_relative "comparison"

module CreatureCore
  module Verify
    # Compares a Lich's own code with the gem's takeover of it: on seeded calls, on its templates, and then on logs.
    class Check
      PROGRAM = File.expand_path("programs/side.rb", __dir__)
      SEEDS = [1, 2].freeze
      CALLS = 40_000

      # `lib` is Lich's folder of that name. Each of `hunts` has a `game` code, and `logs` or `text` for Playback.
      def initialize(lib, hunts = [], calls: CALLS)
        jobs = SEEDS.map { |seed| { seed:, calls: calls.fdiv(SEEDS.size).ceil } } + [{ templates: true }] + hunts
        @waiting = jobs.map { |job| Comparison.new(PROGRAM, { **job, lib: File.expand_path(lib) }) }
        @done = []
      end

      # Yields news of its progress. Raises Error if nothing is native, or a child process cannot finish.
      def run(&)
        @done << @waiting.shift.run(&) until @waiting.empty? || difference
        self
      end

      # The lines that show the first difference, or nil.
      def difference = @done.last&.difference

      # Why finding no difference proves too little, or nil.
      def gap
        index = @done.index { |comparison| comparison.facts[:creatures] == false } unless difference
        index && "no creature appeared in #{index < SEEDS.size ? "the seeded calls" : "the game's text"}"
      end

      def sentence
        compared = "#{number(@done.sum(&:answers))} answers compared"
        result = difference ? "#{compared}, and then a difference" : "#{compared}, no difference"
        [result, coverage, *asides, *("but #{gap}, so this is no proof" if gap)].join("; ").concat(".")
      end

      private

      def coverage = Takeover::Finding.coverage(@done.first.facts.fetch(:units))

      def asides
        { deliberate: "assess rows that differ on purpose", errors: "errors in Lich's parser, with the gem off too" }
          .filter_map do |name, words|
            count = @done.sum { |comparison| comparison.facts.fetch(name, 0) }
            "#{words}: #{number(count)}" if count.positive?
          end
      end

      def number(count) = count.to_s.gsub(/\d(?=(?:\d{3})+\z)/, '\0,')
    end
  end
end
