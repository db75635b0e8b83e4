# frozen_string_literal: true

require_relative "worker"

# Prints results as Markdown, ready for docs/performance.md.
module Report
  ROUNDS = Integer(ENV.fetch("BENCH_ROUNDS", 15))
  NO_LICH = "LICH_DIR is not set, so this is the gem alone. To compare, clone elanthia-online/lich-5, " \
            "check out v5.20.1 and set LICH_DIR to it."

  class << self
    def table(title, headings, rows)
      puts "", "### #{title}", ""
      [headings, headings.map { "---" }, *rows].each { |row| puts "| #{row.join(" | ")} |" }
    end

    # The block times each subject once. They take turns, and each keeps its best round, since noise only adds.
    def best_in_turns(rounds = ROUNDS, &) = Array.new(rounds, &).transpose.map(&:min)

    # Nanoseconds by mode.
    def race(workers, code, rounds = ROUNDS)
      workers.keys.zip(best_in_turns(rounds) { workers.values.map { _1.time(code) } }).to_h
    end

    def number(value) = value.round.to_s.gsub(/\B(?=(\d{3})+\z)/, ",")

    def ratio(value) = "#{value.round(1) < 10 ? value.round(1) : value.round}×"

    def resident_memory(pid) = format("%.1f MiB", Integer(`ps -o rss= -p #{pid}`) / 1024.0)

    def median(values) = values.sort[values.size / 2]

    def geometric_mean(values) = Math.exp(values.sum { |value| Math.log(value) } / values.size)

    def yjit? = system(RbConfig.ruby, "--yjit", "-e", "exit RubyVM::YJIT.enabled?", err: File::NULL)

    def engines = { "interpreter" => [], **(yjit? ? { "YJIT" => ["--yjit"] } : {}) }
  end
end
