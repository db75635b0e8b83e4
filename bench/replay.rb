# frozen_string_literal: true

# `replay` against Lich's parser on the same log, and its memory on a long one.
require "open3"
require "tempfile"

require_relative "../spec/live/live_lich"
require_relative "support/report"
require_relative "support/streams"
require_relative "support/timing"

REPLAY = [RbConfig.ruby, "-I", Subject::LIB, File.expand_path("../exe/creature_core", __dir__), "replay"].freeze
HOURS = 48
TURNS = 5
LONG_LOG_MEGABYTES = [50, 250, 500].freeze

# What Lich does to parse a line, with none of its hooks, scripts or sockets.
PARSE = "t = Time.now; File.foreach(%p, mode: 'rb') { |line| XMLData.sax_parse_errors.clear; " \
        "Ox.sax_parse(XMLData, line, convert_special: false, symbolize: false, skip: :skip_none) }; Time.now - t"

# The command turns YJIT on where there is one. Windows has none.
INTERPRETED = [*REPLAY.first(3), "-rcreature_core/tools/cli", "-e", "exit CreatureCore::CLI.run(ARGV)", "replay"].freeze

# Lich gets the usual log in every row, since it slows to a crawl when ids do not repeat.
def commands(log, fresh_log)
  { "The last room" => [*REPLAY, log], "The same, with a new id for every creature" => [*REPLAY, fresh_log],
    "The same, without YJIT" => [*INTERPRETED, log], "`--summary`" => [*REPLAY, "--summary", log],
    "`--events`" => [*REPLAY, "--events", log] }
end

def best_seconds(game, log, commands)
  replay = -> { commands.map { |command| Timing.seconds { system(*command, out: File::NULL, exception: true) } } }
  return Report.best_in_turns(TURNS) { replay.call } unless Subject.lich_dir

  LiveLich.run(game) { |lich| Report.best_in_turns(TURNS) { [*replay.call, Float(lich.value_of(format(PARSE, log)))] } }
end

def speed_rows(game, name, log, fresh_log)
  commands = commands(log, fresh_log)
  seconds = best_seconds(game, log, commands.values)
  lich = seconds[commands.size]
  speed = ->(taken) { (File.size(log) / 1e6 / taken).round(1) if taken }
  commands.keys.zip(seconds).map { |view, gem| [name, view, speed[gem], speed[lich], lich && Report.ratio(lich / gem)] }
end

def memory_row(game, name, stream)
  Open3.popen2(*REPLAY, "--summary", "--game", game.name) do |input, _output, process|
    written = 0
    [name] + LONG_LOG_MEGABYTES.map do |megabytes|
      written += input.write(stream) while written < megabytes * 1e6
      Report.resident_memory(process.pid)
    end
  end
end

def with_log(stream) = Tempfile.create("hunt") { |file| yield file.tap { file.write(stream) }.tap(&:close).path }

puts RUBY_DESCRIPTION
puts Report::NO_LICH unless Subject.lich_dir
usual, fresh = [false, true].map { |fresh_ids| Streams::GAMES.keys.to_h { [_1, Streams.hunt(_1, hours: HOURS, fresh_ids:)] } }
rows = Streams::GAMES.flat_map do |game, name|
  with_log(usual[game]) { |log| with_log(fresh[game]) { |fresh_log| speed_rows(game, name, log, fresh_log) } }
end
Report.table("Speed, with the command's start-up", ["Stream", "Shows", "`replay`, MB/s", "Lich, MB/s", "Ratio"], rows)
exit if ENV["BENCH_QUICK"]

rows = Streams::GAMES.map { |game, name| memory_row(game, name, fresh[game]) }
Report.table("Resident memory of `--summary`", ["Stream", *LONG_LOG_MEGABYTES.map { "At #{_1} MB" }], rows)
