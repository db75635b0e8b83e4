# frozen_string_literal: true

# The processor time that the whole of a running Lich spends on a hunt, with the gem on and off in turns.
require_relative "../spec/live/live_lich"
require_relative "support/report"
require_relative "support/streams"

abort Report::NO_LICH unless Subject.lich_dir

HOURS = 2
CPU_SECONDS = "Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID)"

def milliseconds_an_hour(lich, switch, stream)
  lich.script("creature_core", switch)
  start = Float(lich.value_of("GC.start || #{CPU_SECONDS}"))
  lich.play(stream)
  (Float(lich.value_of(CPU_SECONDS)) - start) * 1000 / HOURS
end

def compare(lich, stream)
  Report.best_in_turns { %w[off on].map { |switch| milliseconds_an_hour(lich, switch, stream) } }
end

def cells(off, on) = [Report.number(off), Report.number(on), "#{((off - on) * 100 / off).round}%"]

puts RUBY_DESCRIPTION
rows = Streams::GAMES.flat_map do |game, name|
  stream = Streams.hunt(game, hours: HOURS)
  LiveLich.run(game) do |lich|
    FileUtils.cp(Dir["#{__dir__}/support/*.lic"], "#{lich.home}/scripts/custom")
    alone = compare(lich, stream)
    lich.type(";polling", /ready/)
    polling = compare(lich, stream)
    lich.value_of("Script.kill('polling') && DownstreamHook.remove('polling') && 1")
    lich.type(";listening", /ready/)
    listening = Report.best_in_turns { [milliseconds_an_hour(lich, "on", stream)] }
    [[name, "none", *cells(*alone)], [name, "polling", *cells(*polling)],
     [name, "events, against Lich's polling", *cells(polling.first, *listening)]]
  end
end
Report.table("Processor milliseconds for an hour's hunt", ["Game", "Scripts", "Lich", "With the gem", "Saved"], rows)
