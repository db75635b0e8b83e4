# frozen_string_literal: true

require_relative "../../lich/text"
require_relative "corrections"
require_relative "job"
require_relative "session"

module CreatureCore
  module Verify
    # One side of a Comparison, inside its child process.
    module Side
      class << self
        # The block loads the creature classes, and returns facts about them or raises Error.
        def run(job, work = Session, &)
          StandIns.hear_messages
          facts = loaded(&)
          return Transcript.facts(facts) if facts[:problem]

          runner = work.new(job)
          in_force = Corrections.in_force # on both sides, in case asking changes anything
          Corrections.apply(Job.next_message - in_force) unless job[:gem]
          Transcript.facts(facts.merge(corrections: in_force))
          Transcript.facts(runner.run.merge(deliberate: Corrections.rows))
        end

        private

        def loaded
          yield
        rescue Error => e
          { problem: Text.without_folders(e.message) }
        end
      end
    end
  end
end
