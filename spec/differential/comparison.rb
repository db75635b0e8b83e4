# frozen_string_literal: true

require "rbconfig"

require_relative "../support/quick_ruby"

# Runs one seeded session on Lich and on the gem, side by side.
module Comparison
  SESSION = File.expand_path("session.rb", __dir__)
  ODDITIES = File.expand_path("oddities.rb", __dir__)

  class << self
    def start(mode, seed, calls, env = {})
      IO.popen(QuickRuby.environment.merge(env), [RbConfig.ruby, SESSION, mode, seed.to_s, calls.to_s])
    end

    # Each odd situation in which the takeover differs from Lich.
    def odd_differences(env = {})
      runs = %w[lich takeover].map { IO.popen(QuickRuby.environment.merge(env), [RbConfig.ruby, ODDITIES, _1]) }
      lich, gem = runs.map { |run| Thread.new { run.readlines.tap { run.close } } }.map(&:value)
      return ["Lich stopped early"] unless lich.last == "done\n"

      lich.zip(gem).filter_map { |expected, actual| "Lich: #{expected}gem:  #{actual}" if expected != actual }
    end

    # The first difference from Lich in any of the modes, or nil.
    def first_difference(modes, seed, calls, env = {})
      lich, *others = sessions = ["lich", *modes].map { |mode| start(mode, seed, calls, env) }
      answered = 0
      lich.each_line do |expected|
        answered += 1 unless expected.start_with?(" ")
        mode, actual = modes.zip(others.map(&:gets)).find { |_, line| line != expected }
        return "seed #{seed}, call #{answered}, #{mode}:\n  Lich: #{expected}  gem:  #{actual}" if mode
      end
      "seed #{seed}: Lich stopped after #{answered} calls" unless answered == calls
    ensure
      sessions&.each(&:close)
    end
  end
end
