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
  off, on = Report.best_in_turns { %w[off on].map { |switch| milliseconds_an_hour(lich, switch, stream) } }
  [Report.number(off), Report.number(on), "#{((off - on) * 100 / off).round}%"]
end

puts RUBY_DESCRIPTION
rows = Streams::GAMES.flat_map do |game, name|
  stream = Streams.hunt(game, hours: HOURS)
  LiveLich.run(game) do |lich|
    alone = compare(lich, stream)
    FileUtils.cp("#{__dir__}/support/polling.lic", "#{lich.home}/scripts/custom")
    lich.type(";polling", /ready/)
    [[name, "none", *alone], [name, "polling", *compare(lich, stream)]]
  end
end
Report.table("Processor milliseconds for an hour's hunt", ["Game", "Scripts", "Lich", "With the gem", "Saved"], rows)
