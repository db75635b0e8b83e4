# frozen_string_literal: true

require "rbconfig"

require_relative "../support/quick_ruby"

# Runs one seeded session on Lich and on the gem, side by side.
module Comparison
  SESSION = File.expand_path("session.rb", __dir__)

  class << self
    def start(mode, seed, calls, env = {})
      IO.popen(QuickRuby.environment.merge(env), [RbConfig.ruby, SESSION, mode, seed.to_s, calls.to_s])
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
