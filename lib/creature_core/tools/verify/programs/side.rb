# frozen_string_literal: true

# A child process of Verify::Check.
require_relative "../job"

job = CreatureCore::Verify::Job.take

require_relative "../bare_lich"
require_relative "../lookups"
require_relative "../side"
require_relative "../playback" if job[:game]

work = if job[:game] then CreatureCore::Verify::Playback
       elsif job[:templates] then CreatureCore::Verify::Lookups
       else CreatureCore::Verify::Session
       end
CreatureCore::Verify::Side.run(job, work) { CreatureCore::Verify::BareLich.start(job) }
