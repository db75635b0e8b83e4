# frozen_string_literal: true

require "json"
require "open3"
require "rbconfig"
require "tmpdir"

require_relative "../support/quick_ruby"
require_relative "../support/stand_in_lich"
require_relative "parts"

# Compares Lich with the gem, in any of Subject's modes.
module Differential
  SESSION = File.expand_path("session.rb", __dir__)
  ODDITIES = File.expand_path("oddities.rb", __dir__)

  class << self
    # The JSON that a program prints last, on a Lich made of `files` if there are any. A crash is a difference.
    def outcome_of(program, files, *arguments)
      Dir.mktmpdir do |copy|
        StandInLich.write(files, copy)
        variables = environment("LICH_DIR" => (File.realpath(copy) if files.any?))
        output, status = Open3.capture2e(variables, RbConfig.ruby, program, *arguments.map(&:to_s))
        status.success? ? JSON.parse(output.lines.last, symbolize_names: true) : { difference: output }
      end
    end

    # A child runs in a folder of its own, so it needs LICH_DIR in full.
    def environment(env) = { **QuickRuby.environment, "LICH_DIR" => Subject.lich_dir, **env }

    # Each odd situation in which the takeover differs from Lich.
    def odd_differences(env = {})
      runs = %w[lich takeover].map { IO.popen(environment(env), [RbConfig.ruby, ODDITIES, _1]) }
      lich, gem = runs.map { |run| Thread.new { run.readlines.tap { run.close } } }.map(&:value)
      return ["Lich stopped early"] unless lich.last == "done\n"

      lich.zip(gem).filter_map { |expected, actual| "Lich: #{expected}gem:  #{actual}" if expected != actual }
    end

    # The first difference from Lich in any of the modes, or nil.
    def first_difference(modes, seed, calls, env = {})
      modes.lazy.filter_map { |mode| difference_in({ mode:, seed:, calls: }, env)&.then { "#{mode}: #{_1}" } }.first
    end

    private

    def difference_in(job, env)
      CreatureCore::Verify::Comparison.new(SESSION, job, environment(env)).run.difference&.join("\n")
    rescue CreatureCore::Error => e
      "seed #{job[:seed]}: #{e.message}"
    end
  end
end
