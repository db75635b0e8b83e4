# frozen_string_literal: true

# The instructions that the headline operations take, with direct access and without.
# AGAINST names a commit to compare with.
require_relative "support/callgrind"
require_relative "support/operations"
require_relative "support/report"

def build(commit)
  folder = "#{Callgrind::FOLDER}/#{commit}-#{RUBY_VERSION}"
  FileUtils.mkdir_p(folder)
  system("git archive #{commit} | tar -x -C #{folder}", exception: true)
  system("rake", "-s", "compile", chdir: folder, out: File::NULL, exception: true)
  "#{folder}/lib"
end

def count(name, env = {})
  operations = Operations::EVERYDAY
  totals = Callgrind.count(operations.map(&:code), name:, mode: Worker.gem_mode, env:)
  counts = totals.zip(operations).map { |total, operation| total / operation.calls }
  [*counts, Report.geometric_mean(counts)]
end

puts RUBY_DESCRIPTION
puts Report::NO_LICH unless Subject.lich_dir
commit = ENV.fetch("AGAINST", nil)
earlier = { "SUBJECT_LIB" => build(commit) } if commit
{ "direct" => ["With direct access", {}], "plain" => ["Without", Worker::PLAIN] }.each do |path, (title, env)|
  before = Thread.new { earlier ? count("#{path}-earlier", env.merge(earlier)) : [] }
  rows = [*Operations::EVERYDAY.map(&:name), "**Geometric mean of 13**"].zip(count(path, env), before.value)
  cells = rows.map do |name, now, old|
    [name, Report.number(now), *([Report.number(old), format("%.2f", now / old)] if old)]
  end
  Report.table("#{title}: instructions for each call", ["Operation", "Now", *([commit, "Ratio"] if commit)], cells)
end
