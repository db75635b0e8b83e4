# frozen_string_literal: true

# One side of a comparison, as in `creature_core verify`, but with any Subject and the specs' own templates.
#
# Odd seeds run without Lich's core patches. The gem's own classes follow the job's rules, or else those of the Lich
# in LICH_DIR. A job that names a recording repeats its calls.
require_relative "../support/subject"
require "#{Subject::LIB}/creature_core/tools/verify/job"

job = CreatureCore::Verify::Job.take

require_relative "../support/creatures"
require_relative "probe"
require_relative "recording"

Recording.keep_to_calls(job[:recorded]) if job[:recorded]
CreatureCore::Verify::Side.run(job) do
  mode = job[:gem] ? job[:mode] : "lich"
  Subject.load(mode, patches: job[:seed].even?)
  CreatureCore.rules = job[:rules] if job[:rules]
  Creatures.load_templates
  {}
end
