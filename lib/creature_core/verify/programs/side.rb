# frozen_string_literal: true

# A child process of Verify::Check.
require_relative "../job"

job = CreatureCore::Verify::Job.take

require_relative "../bare_lich"
require_relative "../side"
require_relative "../playback" if job[:game]

work = job[:game] ? CreatureCore::Verify::Playback : CreatureCore::Verify::Session
CreatureCore::Verify::Side.run(job, work) { CreatureCore::Verify::BareLich.start(job) }
