# frozen_string_literal: true

desc "Break the code at random, and see whether the specs notice (SEED, COUNT, JOBS, SINCE a commit, ONLY a pattern)"
task :breaks do
  require "etc"
  require_relative "breaks/run"

  seed = Integer(ENV.fetch("SEED") { Random.rand(1_000_000) })
  run = Breaks::Run.new(seed, Regexp.new(ENV.fetch("ONLY", "")), ENV.fetch("SINCE", nil))
  abort "No break matches ONLY and SINCE." if run.empty?
  puts "Seed #{seed}, from #{run.size} possible breaks"

  outcomes = run.call(Integer(ENV.fetch("COUNT", 100)), Integer(ENV.fetch("JOBS", Etc.nprocessors)))
  caught, survived, void = %i[caught survived void].map { |outcome| outcomes.fetch(outcome, []) }
  puts("", "Survived:", survived) if survived.any?
  puts "", "Seed #{seed}: #{caught.size} of #{caught.size + survived.size} caught; #{void.size} more were void"
  abort "More than one break in ten survived." if survived.size * 9 > caught.size
end
