# frozen_string_literal: true

# For specs that must catch another thread while it waits.
module Sleeping
  WAITS = %w[sleep sleep_until_change pop join value lock synchronize enter].freeze

  # Or until it has ended. A thread that is reading a file has stopped too, but has not yet reached its wait.
  def wait_until_asleep(thread)
    loop do
      calls = thread.backtrace_locations&.map(&:base_label) or return thread
      return thread if thread.stop? && WAITS.include?(calls.first) && !calls.include?("require")

      Thread.pass
    end
  end

  # A thread that has been woken is no longer stopped, so this gives it its turn.
  def sleeps_on?(thread) = wait_until_asleep(thread).alive?

  # How long a room waits before it guesses that a refresh is over.
  def quiet_spell(seconds) = stub_const("CreatureCore::Room::Refreshes::QUIET_SECONDS", seconds)
end
