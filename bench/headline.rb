# frozen_string_literal: true

# The headline operations, against Lich and against the floor. ARGV[0] is the floor's binary.
require_relative "support/chart"
require_relative "support/operations"
require_relative "support/report"
require_relative "support/scene"

COMPARED = { "takeover" => "Takeover", "plain" => "No direct access", "own" => "Own classes" }.freeze

# Takes its turn like a Worker, but times a C method that only returns the operation's result.
FloorTimer = Struct.new(:worker, :operation) do
  def time(_code) = worker.time("Floor.#{operation.floor}(RESULT)") * operation.calls
end

def measure(workers, operation, floor_binary)
  workers.each_value { |worker| worker.run("Scene.fill_registry; nil") } if operation.name == Operations::FULL
  gem = workers.fetch(Worker.gem_mode)
  gem.run("require #{floor_binary.inspect}; Scene.constants(RESULT: Timing.result_of(#{operation.code.inspect})); nil")
  Report.race(workers.merge("floor" => FloorTimer.new(gem, operation)), operation.code)
        .merge("objects" => gem.run("Timing.allocations(#{operation.code.inspect})"))
        .transform_values { |total| total / operation.calls }
end

def speedup(result, mode) = result["lich"] / result[mode]

def row(operation, result)
  time = result.fetch(Worker.gem_mode)
  objects = result["objects"].round(1).to_s.delete_suffix(".0")
  cost = [Report.number(time), objects, Report.ratio(time / result["floor"])]
  return [operation.name, *cost, Report.number(result["plain"])] unless result["lich"]

  [operation.name, *cost, Report.number(result["lich"]), *COMPARED.keys.map { Report.ratio(speedup(result, _1)) }]
end

def mean_row(results)
  means = COMPARED.keys.map { |mode| Report.geometric_mean(results.map { speedup(_1, mode) }) }
  ["**Geometric mean of 13**", "", "", "", "", *means.map { |mean| "**#{Report.ratio(mean)}**" }]
end

def print_table(title, results)
  compared = Subject.lich_dir ? ["Lich, ns", *COMPARED.values] : ["No direct access, ns"]
  rows = results.map { |operation, result| row(operation, result) }
  rows.insert(-2, mean_row(results.values_at(*Operations::EVERYDAY))) if Subject.lich_dir
  Report.table(title, ["Operation", "Gem, ns", "Objects", "Over floor", *compared], rows)
end

def check_targets(results)
  missed = results.select { |operation, result| speedup(result, "takeover") < operation.target }
  return unless missed.any?

  puts "", "Below target: #{missed.map { |operation, _| "#{operation.name} (#{operation.target}×)" }.join(", ")}"
end

puts RUBY_DESCRIPTION
puts Report::NO_LICH unless Subject.lich_dir
variants = ENV["BENCH_QUICK"] ? Scene::VARIANTS.first(1) : Scene::VARIANTS.to_a
speedups = Report.engines.to_h do |engine, flags|
  tables = variants.map do |variant, (size, timers)|
    Worker.each_mode(*flags, modes: [*Worker.modes, "plain"]) do |workers|
      workers.each_value { |worker| worker.run("Scene.build(#{size}, #{timers}); nil") }
      Operations::HEADLINE.to_h { |operation| [operation, measure(workers, operation, ARGV.fetch(0))] }
                          .tap { |results| print_table("#{variant}, #{engine}", results) }
    end
  end
  next [engine, {}] unless Subject.lich_dir

  check_targets(tables.first) if flags.empty?
  [engine, tables.first.to_h { |operation, result| [operation.name.delete("`"), speedup(result, "takeover")] }]
end
File.write(ENV.fetch("BENCH_CHART"), Chart.svg(speedups)) if ENV["BENCH_CHART"] && Subject.lich_dir
