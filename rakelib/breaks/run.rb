# frozen_string_literal: true

require_relative "c_file"
require_relative "changes"
require_relative "ruby_file"
require_relative "workshop"

# Mutation testing: breaks the code at random, to see whether the specs notice. The gems that do this for Ruby leave
# out the C, and most change code only in memory, where the specs' child processes would never meet it.
module Breaks
  SOURCES = ["lib/**/*.rb", "ext/creature_core/**/*.{c,h}"].freeze

  # A seeded sample of breaks, each tried against the default specs.
  class Run
    # `only` is a Regexp for the breaks' descriptions. With the commit `since`, only lines changed after it are broken.
    def initialize(seed, only, since)
      random = Random.new(seed)
      files = Dir[*SOURCES].sort.map { (_1.end_with?(".rb") ? RubyFile : CFile).new(_1, random) }
      changes = Changes.new(since) if since
      possible = files.flat_map(&:breaks).select { |change| changes.nil? || changes.include?(change) }
      @breaks = possible.shuffle(random:).to_h { [_1, _1.to_s] }.select { |_, text| only.match?(text) }
    end

    def size = @breaks.size

    def empty? = @breaks.empty?

    # Tries breaks until `count` of them were not void. Returns the descriptions of each outcome.
    def call(count, jobs)
      waiting = Queue.new(@breaks).close
      turns = Queue.new(1..count).close
      Workshop.open do |workshop|
        failure = workshop.failure_without_a_break(@breaks.keys)
        raise "the specs fail with no break: #{failure}" if failure

        workers = Array.new(jobs) { Thread.new { work(workshop, waiting, turns) } }
        workers.flat_map(&:value).group_by(&:first).transform_values { |pairs| pairs.map(&:last).sort }
      end
    end

    private

    def work(workshop, waiting, turns)
      outcomes = []
      while (outcomes.dig(-1, 0) == :void || turns.pop) && (change, text = waiting.pop)
        outcome, detail = workshop.try(change)
        $stdout.write("#{outcome.name.ljust(8)} #{text}#{"\n           #{detail}" if detail}\n")
        $stdout.flush
        outcomes << [outcome, text]
      end
      outcomes
    end
  end
end
