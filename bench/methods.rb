# frozen_string_literal: true

# Every public method against Lich's, in rooms of three sizes. BENCH_QUICK=1 times only the calls of a hunt.
require_relative "support/public_calls"
require_relative "support/report"

abort Report::NO_LICH unless Subject.lich_dir

MELEE = File.expand_path("support/melee.rb", __dir__)
SIZES = [1, 5, 200].freeze
HEADINGS = ["Call", "Lich, ns for 5", *SIZES.map { "With #{_1}" }, "Own classes, with 5"].freeze

# Nanoseconds by mode. A smite lasts only seconds, so each call gets a new fight.
def measure(workers, call, size)
  workers.each_value { |worker| worker.run("Melee.build(#{size}); nil") }
  Report.race(size == 5 ? workers : workers.except("own"), call.code)
end

# [name, Lich's time, *times faster] for each call that this Lich has.
def results(workers, calls)
  calls.select { workers["lich"].run("Melee.build(1); #{_1.needs}") }.map do |call|
    times = SIZES.to_h { |size| [size, measure(workers, call, size)] }
    [call.name, times[5]["lich"], *times.values.map { _1["lich"] / _1["takeover"] }, times[5]["lich"] / times[5]["own"]]
  end
end

def print_table(title, results, mean: false)
  rows = results.map { |name, time, *ratios| [name, Report.number(time), *ratios.map { Report.ratio(_1) }] }
  means = results.transpose.drop(2).map { "**#{Report.ratio(Report.geometric_mean(_1))}**" }
  Report.table(title, HEADINGS, mean ? [*rows, ["**Geometric mean**", "", *means]] : rows)
end

Report.engines.each do |engine, flags|
  Worker.each_mode(*flags) do |workers|
    workers.each_value { |worker| worker.run("require #{MELEE.inspect}") }
    print_table("The calls of a hunt, #{engine}", results(workers, PublicCalls::HUNTING), mean: true)
    print_table("Other methods, #{engine}", results(workers, PublicCalls::OTHERS)) unless ENV["BENCH_QUICK"]
  end
end
