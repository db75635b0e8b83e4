# frozen_string_literal: true

require_relative "../../lich/patching/patch_lock"

module CreatureCore
  module Verify
    # Stands in for every clock in a child process.
    class Clock
      PER_SECOND = { float_second: 1.0, float_millisecond: 1e3, float_microsecond: 1e6,
                     second: 1, millisecond: 10**3, microsecond: 10**6, nanosecond: 10**9 }.freeze

      attr_reader :now

      # With `in_c`, the C is told the time too, and so need not call Time.now, just as in a real game.
      def initialize(start, in_c:)
        @in_c = in_c
        self.now = start
        replace(Time, :now) { now }
        replace(Process, :clock_gettime) { |_id, unit = :float_second| count(unit) }
      end

      def now=(time)
        @now = time
        Native.pinned_time = time if @in_c
      end

      private

      def replace(owner, name, &answer)
        PatchLock.quietly { owner.define_singleton_method(name) { |*given| answer.call(*given) } }
      end

      def count(unit)
        count = @now.to_r * PER_SECOND.fetch(unit)
        count.is_a?(Float) ? count : count.floor
      end
    end
  end
end
