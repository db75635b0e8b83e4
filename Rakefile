# frozen_string_literal: true

# The other tasks are in rakelib/.
require "rspec/core/rake_task"

RSpec::Core::RakeTask.new(spec: :compile)

desc "Run RuboCop, Steep, clang-format and clang-tidy"
task lint: "c:lint" do
  sh "rubocop"
  sh "steep", "check", "--log-level=fatal"
end

task default: :spec
