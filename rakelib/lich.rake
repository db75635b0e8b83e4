# frozen_string_literal: true

require_relative "../spec/differential/differential"
require_relative "../spec/differential/helper_edits"
require_relative "../spec/differential/recording"
require_relative "../spec/room/events/trial"
require_relative "../spec/upstream/upstream_specs"
require_relative "../spec/support/subject"

namespace :lich do
  task(:folder) { Subject.lich_dir or abort "Set LICH_DIR to a git checkout of elanthia-online/lich-5." }

  desc "Run Lich's own creature specs, each file alone: plainly, and by each route to the gem (ROUTES)"
  task specs: %i[folder compile] do
    plain = UpstreamSpecs.run(:plain)
    puts "plain: #{plain}"
    problems = ENV.fetch("ROUTES", "documented,one_game,dropped").split(",").flat_map do |route|
      result = UpstreamSpecs.run(route.to_sym)
      puts "#{route}: #{result}"
      result.problems(plain).map { |problem| "#{route}: #{problem}" }.grep_v(UpstreamSpecs::EXCUSED)
    end
    abort problems.join("\n") if problems.any?
  end

  desc "Compare random calls with Lich's answers (CALLS, SEED; MODES=takeover for a Lich that is new to the gem)"
  task differential: %i[folder compile] do
    modes = ENV.fetch("MODES", "takeover,own").split(",")
    calls = Integer(ENV.fetch("CALLS", 1_000_000))
    seeds = Array.new(4) { |offset| Integer(ENV.fetch("SEED", 1)) + offset }
    differences = seeds.filter_map { |seed| Differential.first_difference(modes, seed, calls / seeds.size) }
    abort differences.join("\n") if differences.any?
    puts "#{calls} calls in each of #{modes.join(", ")}: no difference"
  end

  desc "Compare random calls with the answers of edited copies of Lich (COPIES, CALLS for each, SEED)"
  task edits: %i[folder compile] do
    seeds = Array.new(Integer(ENV.fetch("COPIES", 500))) { |offset| Integer(ENV.fetch("SEED", 1)) + offset }
    calls = Integer(ENV.fetch("CALLS", 3000))
    differences = seeds.filter_map { |seed| Edits.first_difference(Subject.lich_dir, seed, calls)&.tap { warn _1 } }
    abort "#{differences.size} of #{seeds.size} edited copies differ" if differences.any?
    puts "#{seeds.size} edited copies, #{calls} calls on each: no difference"
  end

  desc "Edit each of Lich's creature methods in turn to read and write the creature, and compare (CALLS for each, SEED)"
  task helpers: %i[folder compile] do
    edits = HelperEdits.new(Subject.lich_dir)
    calls = Integer(ENV.fetch("CALLS", 5000))
    differences = edits.names.each_with_index.filter_map do |name, offset|
      edits.first_difference([name], Integer(ENV.fetch("SEED", 1)) + offset, calls)&.tap { warn _1 }
    end
    abort "#{differences.size} of #{edits.names.size} edited methods differ" if differences.any?
    puts "#{edits.names.size} methods edited in turn, #{calls} calls on each: no difference"
  end

  desc "Hold events to their model in each mode, and on edited copies of Lich (COPIES, STEPS for each, SEED)"
  task events: %i[folder compile] do
    files = Edits.files_of(Subject.lich_dir)
    seed, copies, steps = { "SEED" => 1, "COPIES" => 200, "STEPS" => 1000 }.map { Integer(ENV.fetch(*_1)) }
    outcomes = EventTrial::MODES.product([seed, seed + 1]).map do |mode, one|
      EventTrial.run(files, mode, one, steps * 10).merge(mode:)
    end
    outcomes += Array.new(copies) { |offset| EventTrial.run_edited(files, seed + offset, steps) }
    wrong = outcomes.select { _1[:difference] || (_1[:mode] && !_1[:heard]) }
    abort wrong.join("\n") if wrong.any?
    events = outcomes.flat_map { _1.fetch(:heard, []) }.sum { _1.values.sum }
    puts "#{events} events, no difference. Of #{copies} edited copies, #{outcomes.count { _1[:refused] }} were " \
         "refused, and in #{outcomes.count { _1[:unreadable] }} Lich's own readers raised."
  end

  desc "Compare the scanners with Lich's regular expressions on odd text (LINES, SEED)"
  task assess_fuzz: %i[folder compile] do
    ruby "spec/differential/assess_fuzz.rb", ENV.fetch("SEED", "1"), ENV.fetch("LINES", "10000000")
  end

  desc "Record Lich's answers again, for the specs that run without it"
  task(record: :folder) { Recording.save(Subject.lichs_rules) }

  desc "Boot the unedited lich.rbw against a server on loopback, with and without the gem"
  task(live: %i[folder compile]) { sh "rspec", "--tag", "live", "--format", "documentation" }

  desc "Print a revision for whatever the gem does not know in the Lich in LICH_DIR, and its other digests"
  task digests: :folder do
    require_relative "../spec/upstream/digest_report"
    puts DigestReport.new(Subject.lich_dir)
  end
end
