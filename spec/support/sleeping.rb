# frozen_string_literal: true

# For specs that must catch another thread while it waits.
module Sleeping
  # A thread that is autoloading a file has stopped too, but has not yet reached its wait.
  def wait_until_asleep(thread)
    Thread.pass until thread.stop? && thread.backtrace_locations.to_a.none? { _1.base_label == "require" }
    thread
  end
end
