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
      SOURCES = { seed: "the seeded calls", templates: "the templates", logs: "your logs",
                  text: "the recording" }.freeze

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
        empty = @done.find { |comparison| comparison.facts[:creatures] == false } unless difference
        empty && "no creature appeared in #{source(empty)}"
      end

      def sentence
        result = difference ? "and then a difference" : "no difference"
        ["Answers compared: #{by_source(&:answers)}", result, coverage, *asides,
         *("but #{gap}, so this is no proof" if gap)].join("; ").concat(".")
      end

      private

      def coverage = Takeover::Finding.coverage(@done.first.facts.fetch(:units))

      def asides
        { deliberate: "assess rows that differ on purpose", errors: "errors in Lich's parser, with the gem off too" }
          .filter_map do |name, words|
            counts = by_source { |comparison| comparison.facts.fetch(name, 0) }
            "#{words}: #{counts}" unless counts.empty?
          end
      end

      # The seeded calls far outnumber a log's answers, so one total would overrate the log.
      def by_source(&count_in)
        counts = @done.group_by { |comparison| source(comparison) }.transform_values { |group| group.sum(&count_in) }
        counts.filter_map { |source, count| "#{number(count)} in #{source}" if count.positive? }.join(", ")
      end

      def source(comparison) = SOURCES.find { |key, _| comparison.job.key?(key) }&.last

      def number(count) = count.to_s.gsub(/\d(?=(?:\d{3})+\z)/, '\0,')
    end
  end
end
