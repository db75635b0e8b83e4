# frozen_string_literal: true

require "json"

require_relative "../../spec/live/live_lich"

# Questions to a running Lich about itself.
module Live
  CPU_SECONDS = "Process.clock_gettime(Process::CLOCK_PROCESS_CPUTIME_ID)"
  KILOBYTES = "Integer(File.read('/proc/self/status')[/VmRSS:\\s*(\\d+)/, 1])"

  class << self
    # The processor milliseconds that Lich spends during the block.
    def milliseconds(lich)
      start = Float(lich.value_of("GC.start || #{CPU_SECONDS}"))
      yield
      (Float(lich.value_of(CPU_SECONDS)) - start) * 1000
    end

    # [milliseconds, megabytes] that the code takes, from a collected heap, or it would be charged for earlier garbage.
    def cost(lich, code)
      JSON.parse(lich.value_of("GC.start; size = #{KILOBYTES}; start = Time.now; #{code}; " \
                               "[(Time.now - start) * 1000, GC.start || (#{KILOBYTES} - size) / 1024.0]"))
    end
  end
end
