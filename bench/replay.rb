# frozen_string_literal: true

# `replay` against Lich's parser on the same log, and its memory on a long one.
require "open3"
require "tempfile"

require_relative "../spec/live/live_lich"
require_relative "support/report"
require_relative "support/streams"
require_relative "support/timing"

REPLAY = [RbConfig.ruby, "-I", Subject::LIB, File.expand_path("../exe/creature_core", __dir__), "replay"].freeze
TURNS = 5
LONG_LOG_MEGABYTES = [50, 250, 500].freeze

# What Lich does to parse a line, with none of its hooks, scripts or sockets.
PARSE = "t = Time.now; File.foreach(%p, mode: 'rb') { |line| XMLData.sax_parse_errors.clear; " \
        "Ox.sax_parse(XMLData, line, convert_special: false, symbolize: false, skip: :skip_none) }; Time.now - t"

def replay_seconds(game, log)
  Timing.seconds { system(*REPLAY, "--game", game.name, log, out: File::NULL, exception: true) }
end

def best_seconds(game, log)
  return Report.best_in_turns(TURNS) { [replay_seconds(game, log)] } unless Subject.lich_dir

  LiveLich.run(game) do |lich|
    Report.best_in_turns(TURNS) { [replay_seconds(game, log), Float(lich.value_of(format(PARSE, log)))] }
  end
end

def speed_row(game, name, log)
  gem, lich = best_seconds(game, log)
  megabytes = File.size(log) / 1e6
  speeds = [gem, lich].map { |seconds| (megabytes / seconds).round(1) if seconds }
  [name, megabytes.round, *speeds, lich && Report.ratio(lich / gem)]
end

def memory_row(game, name, stream)
  Open3.popen2(*REPLAY, "--game", game.name) do |input, _output, process|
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
streams = Streams::GAMES.map { |game, name| [game, name, Streams.hunt(game, hours: 48)] }
rows = streams.map { |game, name, stream| with_log(stream) { |log| speed_row(game, name, log) } }
Report.table("Speed, with the command's start-up", ["Stream", "MB", "`replay`, MB/s", "Lich, MB/s", "Ratio"], rows)
exit if ENV["BENCH_QUICK"]

Report.table("Resident memory", ["Stream", *LONG_LOG_MEGABYTES.map { "At #{_1} MB" }], streams.map { memory_row(*_1) })
