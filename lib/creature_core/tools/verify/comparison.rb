# frozen_string_literal: true

require_relative "child"

module CreatureCore
  module Verify
    # Runs one job with the gem on and off, and compares the two transcripts as they come.
    class Comparison
      MOST_DETAILS = 20

      # Lich's own files may require the gem.
      OFF = { "CREATURE_CORE" => "off" }.freeze

      # `difference` is nil, or the lines that show the first one. `facts` are those of the two sides.
      attr_reader :job, :answers, :difference, :facts

      # `program` calls Side.run.
      def initialize(program, job, env = {})
        @program = program
        @job = job
        @env = env
        @answers = @answers_before = 0
        @details = []
      end

      # Yields news of its progress. Raises Error if either side cannot finish.
      def run(&progress)
        Child.open("the run with the gem on", @program, { **@job, gem: true }, @env) do |on|
          Child.open("the run with the gem off", @program, { **@job, gem: false }, @env.merge(OFF)) do |off|
            @facts = sound(on.next_facts)
            off.tell(@facts[:corrections])
            sound(off.next_facts)
            compare(off, on, &progress)
          end
        end
        self
      end

      private

      def sound(facts) = facts[:problem] ? raise(Error, facts[:problem]) : facts

      def compare(off, on, &progress)
        loop do
          expected = past_details(off) { |detail| @details = [*@details, detail].last(MOST_DETAILS) }
          actual = past_details(on) { nil }
          return @difference = describe(expected, actual) unless expected == actual
          break unless expected

          follow(expected, &progress)
        end
        [off, on].each(&:finish)
        @facts.update(sound(off.facts))
      end

      # Details are not compared, so that a difference is always between two answers.
      def past_details(side)
        while (line = side.next_line)&.start_with?(Transcript::DETAIL)
          yield line
        end
        line
      end

      def follow(line)
        case line[0, 2]
        when Transcript::PLACE then arrive(line)
        when Transcript::PROGRESS then yield unmarked(line) if block_given?
        else @answers += 1
        end
      end

      # In a log, the details gather until a prompt brings answers.
      def arrive(place)
        @details = [] if @answers > @answers_before
        @answers_before = @answers
        @place = place
      end

      def describe(*lines)
        moved_on = lines.map { |line| line.nil? || line.start_with?(Transcript::PLACE, Transcript::PROGRESS) }
        lichs, gems = lines.zip(moved_on).map { |line, done| done ? "(nothing more)" : Text.printable(line).strip }
        ["The first difference is at #{@place ? unmarked(@place) : "the start"}:",
         *@details.map { |line| "  #{unmarked(line)}" }, "Lich:    #{lichs}", "The gem: #{gems}"]
      end

      def unmarked(line) = Text.printable(line[2..])
    end
  end
end
