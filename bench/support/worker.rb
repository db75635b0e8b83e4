# frozen_string_literal: true

require "json"
require "rbconfig"

require_relative "../../spec/support/subject"

# A process that holds one Subject and runs commands in it, so that the subjects can be timed in turns.
class Worker
  # The environment of the mode "plain", which is the gem kept to Ruby's public functions.
  PLAIN = { "CREATURE_CORE_DIRECT_ACCESS" => "off" }.freeze

  def self.modes = Subject.lich_dir ? Subject::MODES : %w[own]

  def self.gem_mode = Subject.lich_dir ? "takeover" : "own"

  # Yields a Hash of workers by mode.
  def self.each_mode(*flags, modes: self.modes, env: {})
    workers = modes.to_h do |mode|
      [mode, mode == "plain" ? new(gem_mode, *flags, env: env.merge(PLAIN)) : new(mode, *flags, env:)]
    end
    yield workers
  ensure
    workers&.each_value(&:close)
  end

  def self.serve(mode)
    Subject.load(mode)
    %w[scene timing].each { |name| require_relative name }
    $stdout.sync = true
    $stdin.each_line { |line| puts JSON.generate([Timing.result_of(JSON.parse(line))]) }
  end

  # `under` is a command that runs the process.
  def initialize(mode, *flags, env: {}, under: [])
    @pipe = IO.popen(env, [*under, RbConfig.ruby, *flags, "-r", __FILE__, "-e", "Worker.serve(ARGV[0])", mode], "r+")
  end

  def run(ruby)
    @pipe.puts(JSON.generate(ruby))
    JSON.parse(@pipe.gets || raise("a benchmark process failed")).first
  end

  def time(code) = run("Timing.nanoseconds(#{code.inspect})")

  def close = @pipe.close
end
