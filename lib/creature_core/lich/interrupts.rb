# frozen_string_literal: true

module CreatureCore
  # Another thread's Thread#raise, such as a Timeout's, can arrive anywhere, and a `rescue` would swallow it.
  module Interrupts
    # It arrives after the block instead, so a `rescue` inside sees only the block's own errors. A kill still works.
    def self.put_off(&) = Thread.handle_interrupt(Exception => :never, &)
  end
end
