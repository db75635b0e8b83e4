# frozen_string_literal: true

# The processor time that the whole of a running Lich spends on a hunt, with the gem on and off in turns.
require_relative "support/live"
require_relative "support/report"
require_relative "support/streams"

abort Report::NO_LICH unless Subject.lich_dir

HOURS = 0.25
ROUNDS = Report::ROUNDS * 4

def with_script(lich, name)
  return yield unless name

  lich.type(";#{name}", /ready/)
  yield.tap { lich.type(";kill #{name}", /#{name} (?:has exited|was killed)/) }
end

# Milliseconds an hour, by [switch, script]. The turns are short, so that a pair meets the same load on the machine.
def round(lich, stream)
  { "off" => [nil, "polling"], "on" => ["polling", "listening", nil] }.flat_map do |switch, scripts|
    lich.script("creature_core", switch)
    scripts.map do |name|
      [[switch, name], with_script(lich, name) { Live.milliseconds(lich) { lich.play(stream) } } / HOURS]
    end
  end.to_h
end

# The median saving, and the range that holds the true median 19 times in 20.
def saving(without, with)
  percents = without.zip(with).map { |off, on| (off - on) * 100 / off }.sort
  reach = Math.sqrt(percents.size).ceil
  low, high = [-reach, reach].map { percents[((percents.size / 2) + _1).clamp(0, percents.size - 1)] }
  "#{Report.median(percents).round}% (#{low.round} to #{high.round})"
end

# The stream is played at full speed, so polling.lic polls on the parser's thread. A real script would wake to do it.
def milliseconds_waking
  clock = "Process.clock_gettime(Process::CLOCK_THREAD_CPUTIME_ID)"
  seconds = LiveLich.run(:gs) { |lich| lich.value_of("start = #{clock}; 40.times { sleep 0.25 }; #{clock} - start") }
  Float(seconds) * 1000 * 360
end

puts RUBY_DESCRIPTION
rows = Streams::GAMES.flat_map do |game, name|
  stream = Streams.hunt(game, hours: HOURS)
  rounds = LiveLich.run(game) do |lich|
    FileUtils.cp(Dir["#{__dir__}/support/*.lic"], "#{lich.home}/scripts/custom")
    Array.new(ROUNDS) { round(lich, stream) }
  end
  { "None" => [nil, nil], "Polling" => %w[polling polling], "Events" => %w[polling listening] }.map do |row, (off, on)|
    times = [["off", off], ["on", on]].map { |key| rounds.map { _1.fetch(key) } }
    [name, row, *times.map { Report.number(Report.median(_1)) }, saving(*times)]
  end
end
Report.table("Processor milliseconds for an hour's hunt", ["Game", "Scripts", "Lich", "With the gem", "Saved"], rows)
puts "", "Waking four times a second, which those rows leave out: #{Report.number(milliseconds_waking)} ms an hour"
