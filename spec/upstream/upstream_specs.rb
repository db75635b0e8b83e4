# frozen_string_literal: true

require "json"
require "open3"
require "rbconfig"

require_relative "../support/routes"
require_relative "../support/subject"

# Runs Lich's creature specs, unedited and each file alone, on a copy of Lich that takes one of the Routes.
module UpstreamSpecs
  FILES = "spec/lib/{common/{creature/*,xmlparser{,_crtr_status,_dr_creature}}," \
          "{gemstone,dragonrealms}/creature*,dragonrealms/drinfomon/drroom}_spec.rb"
  WATCHER = File.expand_path("upstream_watcher.rb", __dir__)

  # The gem's own classes keep damage_report, as docs/differences.md says.
  EXCUSED = /\Adropped: fails .*keeps each game's deltas on that game only/

  # Whether each example passed, by its id; how many native calls were made; and the units that were not native.
  Result = Struct.new(:passed, :native_calls, :not_native) do
    def failures = passed.reject { |_, passes| passes }.keys

    def to_s = "#{passed.size} examples, #{failures.size} failures, #{native_calls} native calls"

    # What is worse here than in plain Lich.
    def problems(plain)
      [*(plain.passed.keys - plain.failures).reject { passed[_1] }.map { "fails #{_1}" },
       *not_native.map { "#{_1} is not native" }, *("no native method was called" if native_calls.zero?)]
    end
  end

  class << self
    def run(route)
      reports = Routes.on_copy(route, Subject.lich_dir) do |copy|
        Dir.glob(FILES, base: copy).map { |file| run_alone(route, copy, file) }
      end
      examples = reports.flat_map { _1.fetch("examples") }
      Result.new(examples.to_h { ["#{_1["id"]} #{_1["full_description"]}", _1["status"] == "passed"] },
                 reports.sum { _1.fetch("native_calls") }, reports.flat_map { _1.fetch("not_native") }.uniq)
    end

    private

    def run_alone(route, copy, file)
      rspec = [RbConfig.ruby, "-I", Subject::LIB, "-S", "rspec", "-r", WATCHER, "--seed", "1", "--format", "json"]
      output, = Open3.capture2e({ "ROUTE" => route.name }, *rspec, "--out", "examples.json", file, chdir: copy)
      JSON.load_file("#{copy}/examples.json").merge(JSON.load_file("#{copy}/native.json"))
    rescue Errno::ENOENT, JSON::ParserError
      raise "#{file} did not run:\n#{output}"
    ensure
      FileUtils.rm_f(["#{copy}/examples.json", "#{copy}/native.json"])
    end
  end
end
