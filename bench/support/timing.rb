# frozen_string_literal: true

require "benchmark/ips"

require_relative "report"

# Times a piece of code with benchmark-ips, in a loop with no block around it.
module Timing
  SECONDS = Float(ENV.fetch("BENCH_SECONDS", 0.02))

  class << self
    def nanoseconds(code)
      loop = runner(code)
      40.times { loop.call(2) } # so that YJIT compiles the loop itself
      report = Benchmark.ips(time: SECONDS, warmup: SECONDS / 2, quiet: true) { |job| job.report("", &loop) }
      1e9 / report.entries.first.ips
    end

    def allocations(code, times = 200)
      loop = runner(code)
      2.times.map do
        before = GC.stat(:total_allocated_objects)
        loop.call(times)
        (GC.stat(:total_allocated_objects) - before).fdiv(times)
      end.last
    end

    # The median nanoseconds of each piece of code, when they run one after another.
    def each_step(codes, times = 51)
      loops = codes.map { |code| runner(code) }
      Array.new(times) { loops.map { |loop| seconds { loop.call(1) } } }.transpose.map { Report.median(_1) * 1e9 }
    end

    # Callgrind starts a new profile at each Process.ppid.
    def between_marks(code, times)
      loop = runner(code).tap { _1.call(times) }
      GC.start
      GC.disable
      Process.ppid && loop.call(times)
      Process.ppid && GC.enable
    end

    def result_of(code) = eval(code, TOPLEVEL_BINDING.dup) # rubocop:disable Security/Eval -- the benchmark's own code

    def seconds
      start = Process.clock_gettime(Process::CLOCK_MONOTONIC)
      yield
      Process.clock_gettime(Process::CLOCK_MONOTONIC) - start
    end

    private

    def runner(code)
      result_of("# frozen_string_literal: true\nproc { |times| i = 0; while i < times; #{code}; i += 1; end }")
    end
  end
end
