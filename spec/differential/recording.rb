# frozen_string_literal: true

require "zlib"

require_relative "differential"

# One session's answers from a real Lich, saved for the specs that run without it. The file opens with the names of
# the calls that the session drew from, so a call that is added later changes none of its draws.
module Recording
  Verify = CreatureCore::Verify

  PATHS = { lich_5_20: "5.20", current: "5.23" }.transform_values do |version|
    File.expand_path("../fixtures/answers/lich-#{version}.txt", __dir__)
  end.freeze
  TABLES = %i[OVERRIDES HOST_OVERRIDES FACADE HOST CREATURE].freeze
  SESSION = { seed: 1, calls: 4000 }.freeze

  class << self
    # Records the Lich in LICH_DIR, with every call that there is now.
    def save(rules)
      names = TABLES.map { |table| "# #{table}: #{Verify::Calls.const_get(table).keys.join(", ")}\n" }
      File.write(PATHS.fetch(rules), (names + answers_to({ gem: false })).join)
    end

    def answers(rules) = File.readlines(PATHS.fetch(rules)).drop(TABLES.size)

    # The answers that the gem's own classes give to the recorded session.
    def repeat(rules, env = {}) = answers_to({ gem: true, mode: "own", rules:, recorded: PATHS.fetch(rules) }, env)

    def keep_to_calls(path)
      TABLES.zip(File.foreach(path, chomp: true)) do |table, line|
        names = line.delete_prefix("# #{table}: ").split(", ").map(&:to_sym)
        Verify::Calls.const_set(table, Verify::Calls.send(:remove_const, table).slice(*names))
      end
    end

    private

    def answers_to(job, env = {})
      Verify::Child.open("the run", Differential::SESSION, SESSION.merge(job), Differential.environment(env)) do |run|
        run.tell(Corrections::ALL) unless job[:gem]
        run.next_facts
        lines = Enumerator.produce { run.next_line }.take_while(&:itself)
        lines.select { Verify::Transcript.answer?(_1) }.map { "#{shorten(_1)}\n" }
      end
    end

    # A digest of a creature's variables keeps the file small.
    def shorten(line) = line.start_with?("  {") ? "  #{Zlib.crc32(line.lstrip).to_s(16)}" : line
  end
end
