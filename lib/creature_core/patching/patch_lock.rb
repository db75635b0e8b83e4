# frozen_string_literal: true

require "monitor"

module CreatureCore
  # Every change that the gem makes to methods goes through here, one at a time and unkillably.
  module PatchLock
    @lock ||= Monitor.new
    @overlays ||= []
    @depth ||= 0

    class << self
      # Wrappers that sit on top of whatever methods are in place. Each has `lift` and `apply`.
      attr_reader :overlays

      # While this is set, Lich is redefining its own methods, and the overlays stay lifted.
      attr_writer :reloading

      def change(&)
        Thread.handle_interrupt(Object => :never) do
          @lock.synchronize { @depth.zero? ? under_overlays(&) : yield }
        end
      end

      # Whether the current thread is making such a change.
      def underway? = @lock.mon_owned?

      # Without Ruby's warnings about redefinition.
      def quietly
        verbose = $VERBOSE
        $VERBOSE = nil
        yield
      ensure
        $VERBOSE = verbose
      end

      private

      def under_overlays
        @depth += 1
        overlays.reverse_each(&:lift)
        yield
      ensure
        @depth -= 1
        overlays.each(&:apply) unless @reloading
      end
    end
  end
end
