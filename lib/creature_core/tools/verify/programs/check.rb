# frozen_string_literal: true

# The child process of `;creature_core verify`. It does the comparing, so that the player's Lich need not.
require_relative "../job"

job = CreatureCore::Verify::Job.take

require_relative "../check"

transcript = CreatureCore::Verify::Transcript
begin
  check = CreatureCore::Verify::Check.new(job[:lib], job[:hunts], calls: job[:calls])
  check.run { |news| transcript.progress(news) }
  advice = "please report this, with what ;creature_core report prints; meanwhile, type ;creature_core off"
  transcript.facts(lines: [check.sentence, *check.difference, *(advice if check.difference)])
rescue CreatureCore::Error => e
  transcript.facts(lines: ["it could not be verified: #{e.message}"])
end
