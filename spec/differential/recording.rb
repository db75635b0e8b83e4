# frozen_string_literal: true

require "tempfile"

require_relative "calls"
require_relative "comparison"

# One session's answers from a real Lich, saved for the specs that run without it. The file opens with the names of
# the calls that the session drew from, so a call that is added later changes none of its draws.
module Recording
  PATHS = { lich_5_20: "5.20", current: "5.23" }.transform_values do |version|
    File.expand_path("../fixtures/answers/lich-#{version}.txt", __dir__)
  end.freeze
  TABLES = %i[OVERRIDES HOST_OVERRIDES FACADE HOST CREATURE].freeze
  SEED = 1
  CALLS = 4000

  class << self
    # Records the Lich in LICH_DIR, with every call that there is now.
    def save(rules)
      names = TABLES.map { |table| "# #{table}: #{Calls.const_get(table).keys.join(", ")}\n" }
      Tempfile.create do |header|
        File.write(header, names.join)
        lines = repeat("lich", rules, "RECORDING" => header.path)
        raise "Lich stopped early, so the recording is unchanged" if lines.grep_v(/\A /).size < CALLS

        File.write(PATHS.fetch(rules), (names + lines).join)
      end
    end

    def answers(rules) = File.readlines(PATHS.fetch(rules)).drop(TABLES.size)

    # The answers that a Subject gives to the recorded session.
    def repeat(mode, rules, env = {})
      Comparison.start(mode, SEED, CALLS, "RECORDING" => PATHS.fetch(rules), "RULES" => rules.name, **env).readlines
    end

    def keep_to_calls_of(path)
      TABLES.zip(File.foreach(path, chomp: true)) do |table, line|
        names = line.delete_prefix("# #{table}: ").split(", ").map(&:to_sym)
        Calls.const_set(table, Calls.send(:remove_const, table).slice(*names))
      end
    end
  end
end
