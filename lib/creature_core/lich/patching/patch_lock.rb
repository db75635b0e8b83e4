# frozen_string_literal: true

require "monitor"

module CreatureCore
  # Every change that the gem makes to methods goes through here, one at a time and unkillably.
  module PatchLock
    @lock ||= Monitor.new

    class << self
      def change(&block) = Thread.handle_interrupt(Object => :never) { @lock.synchronize(&block) }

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
    end
  end
end
