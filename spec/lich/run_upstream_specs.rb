# frozen_string_literal: true

# Runs Lich's creature specs, unedited, on the gem: run_upstream_specs.rb takeover|own
require "rspec/core"

require_relative "../support/subject"

SPECS = %w[common/creature/creature_base dragonrealms/creature gemstone/creature gemstone/creature_data_integrity
           common/xmlparser common/xmlparser_crtr_status common/xmlparser_dr_creature].freeze
CREATURE_FILES = %w[common/creature/creature_base gemstone/creature dragonrealms/creature].freeze

mode = ARGV.fetch(0)
$LOAD_PATH.unshift(Subject::LIB)
Dir.chdir(Subject.lich_dir)
require "rspec"
require "./spec/spec_helper"
Subject.load_lich(%w[common/xmlparser dragonrealms/drinfomon/drvariables])

if mode == "own"
  $LOADED_FEATURES.concat(CREATURE_FILES.map { |file| File.realpath("lib/#{file}.rb") })
  require "creature_core/gemstone"
  require "creature_core/dragonrealms"
else
  Subject.load_lich(CREATURE_FILES)
  require "creature_core"
end

native_calls = 0
owners = [Lich::Common::CreatureBase::ClassMethods, Lich::Common::CreatureBase::InstanceMethods, Lich::Common::XMLParser]
counter = TracePoint.new(:c_call) { |call| native_calls += 1 if owners.include?(call.defined_class) }
status = counter.enable { RSpec::Core::Runner.run(["--options", File::NULL, *SPECS.map { "spec/lib/#{_1}_spec.rb" }]) }

not_native = CreatureCore.status.reject { |_unit, finding| finding[:native] }
abort "not native: #{not_native}" if not_native.any?
abort "no native method was called" if native_calls.zero?
if mode == "own" && Lich::Gemstone::Creature.method(:all).source_location.first.start_with?(Dir.pwd)
  abort "Lich's creature files were loaded"
end
puts "#{mode}: #{CreatureCore.status.size} units native, #{native_calls} native calls"
exit status
