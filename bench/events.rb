# frozen_string_literal: true

# What listening costs: the operations that change a room, with a subscription open, waiting, and Lich's
# parser. LOGS is a pattern for logs to parse besides the synthetic hunts; their names must start with "gs" or "dr".
require "tmpdir"

require_relative "support/operations"
require_relative "support/report"
require_relative "support/streams"

SUBSCRIBE = "Scene.constants(ROOM: CreatureCore.room(DR)); Scene.constants(EVENTS: ROOM.subscribe); nil"
WAITS = "100_000.times { ROOM.wait_for(:rooted, timeout: 0) }; GC.start; Process.pid"
PARSING = File.expand_path("support/parsing.rb", __dir__)
HEADINGS = ["Operation", "Gem, ns", "Lich, ns", "Ratio"].freeze
NEWCOMERS = "DR.clear; Timing.seconds { %d.times { |id| DR.sync(id, TAG) } }"

def subscriber_rows(workers, gem)
  Operations::WITH_A_SUBSCRIBER.map do |operation|
    times = Report.race(workers, operation.code).transform_values { |total| total / operation.calls }
    speedup = Report.ratio(times["lich"] / times[gem]) if times["lich"]
    [operation.name, Report.number(times[gem]), times["lich"]&.then { Report.number(_1) }, speedup]
  end
end

def waiting_rows(worker)
  wait = Report.best_in_turns { [worker.time("ROOM.wait_for(:rooted, timeout: 0)")] }.first
  memory = Array.new(3) { Report.resident_memory(worker.run(WAITS)) }
  few, many = [5000, 20_000].map { |count| Report.number(worker.run(format(NEWCOMERS, count)) * 1e9 / count) }
  [["A wait that finds nothing, ns", Report.number(wait)], ["Memory after each 100,000 waits", memory.join(", ")],
   ["A tag with no room list before it, ns: among 5,000 ids, and 20,000", "#{few}, #{many}"]]
end

def parser_row(name, game, text)
  Dir.mktmpdir do |folder|
    File.binwrite(path = "#{folder}/log.xml", text)
    Worker.each_mode(modes: %w[lich takeover]) do |workers|
      workers.each_value { _1.run("require #{PARSING.inspect}; Parsing.start(#{game.inspect}, #{path.inspect})") }
      lich, gem = Report.best_in_turns(Report::ROUNDS * 3) { workers.values.map { _1.run("Parsing.best_seconds") } }
      [name, Report.number(gem * 1e6), Report.number(lich * 1e6), format("%.2f×", lich / gem)]
    end
  end
end

def parser_rows
  Streams::GAMES.map { |game, name| parser_row("A synthetic #{name} hunt", game, Streams.hunt(game, hours: 1)) } +
    Dir[ENV.fetch("LOGS", "")].map { parser_row(File.basename(_1), File.basename(_1)[0, 2].to_sym, File.binread(_1)) }
end

gem = Worker.gem_mode
Report.engines.each do |engine, flags|
  Worker.each_mode(*flags, modes: Worker.modes & ["lich", gem]) do |workers|
    workers.each_value { |worker| worker.run("Scene.build(5, false); nil") }
    workers[gem].run(SUBSCRIBE)
    Report.table("With a subscriber, #{engine}", HEADINGS, subscriber_rows(workers, gem))
    workers[gem].run("Scene.constants(ASSESSES: ROOM.subscribe(:assessed)); nil")
    Report.table("With one for :assessed too, #{engine}", HEADINGS, subscriber_rows(workers, gem))
    workers[gem].run("ASSESSES.close")
    Report.table("Waiting, #{engine}", %w[What Result], waiting_rows(workers[gem]))
  end
end
Report.table("Lich's parser, with a subscriber", ["Log", "Gem, µs", "No gem, µs", "Ratio"], parser_rows) if gem != "own"
