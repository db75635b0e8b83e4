# frozen_string_literal: true

require "json"
require "open3"
require "rbconfig"
require "tempfile"

require_relative "quick_ruby"
require_relative "stand_in_lich"
require_relative "subject"

# Runs Ruby and the command in processes of their own.
module Processes
  ROOT = File.expand_path("../..", __dir__)
  CAPTURES = File.expand_path("../shared/captures", ROOT)
  COMMAND = File.join(ROOT, "exe/creature_core")

  Outcome = Struct.new(:out, :err, :status) do
    def json = out.lines.map { |line| JSON.parse(line, symbolize_names: true) }
  end

  def run_ruby(*arguments, env: {}, input: "", lib: Subject::LIB)
    env = QuickRuby.environment.merge(env)
    out, err, status = Open3.capture3(env, RbConfig.ruby, "-I", lib, *arguments, stdin_data: input, binmode: true)
    Outcome.new(*[out, err].map { _1.gsub("\r\n", "\n").force_encoding("UTF-8") }, status.exitstatus)
  end

  # The value of `code`, by way of JSON.
  def evaluate(code, *flags, **options)
    program = "value = begin\n#{code}\nend\nputs '', JSON.generate([value])"
    outcome = run_ruby(*flags, "-rjson", "-e", program, **options)
    raise "the process failed:\n#{outcome.out}#{outcome.err}" unless outcome.status&.zero?

    JSON.parse(outcome.out.lines.last, symbolize_names: true).first
  end

  def in_folder(files = {})
    Dir.mktmpdir do |folder|
      yield StandInLich.write(files, folder)
    end
  end

  # Yields run_ruby's options for a copy of lib/ whose binary does not load.
  def with_broken_binary
    Dir.mktmpdir do |copy|
      FileUtils.cp_r("#{Subject::LIB}/.", copy)
      Dir["#{copy}/**/creature_core.#{RbConfig::CONFIG["DLEXT"]}"].each { |binary| File.write(binary, "not a library") }
      yield({ lib: copy, env: { "RUBYOPT" => nil, "BUNDLER_SETUP" => nil } })
    end
  end

  # What this system calls the zone that the specs run in.
  def utc = Time.at(0).zone

  # The command, within this process.
  def command(*arguments, input: "")
    require "creature_core/tools/cli"
    require "stringio"
    out, err = Array.new(2) { StringIO.new(+"") }
    status = Tempfile.create(binmode: true) do |standard_input| # a StringIO converts no encoding
      standard_input.write(input)
      standard_input.rewind
      CreatureCore::CLI.run(arguments, CreatureCore::Console.new(standard_input, out, err))
    end
    Outcome.new(out.string.force_encoding("UTF-8"), err.string, status)
  end
end
