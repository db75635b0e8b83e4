# frozen_string_literal: true

require "rbconfig"

# Listens to RSpec, and tells spec/watchdog.rb of each example and group that starts.
class TimeLimit
  SECONDS = ENV.fetch("SPEC_TIMEOUT", "60")

  # For those that start a real Lich, or build and install gems.
  LONG_SECONDS = "600"

  # No plain `rescue` in the code under test can swallow it.
  class Exceeded < Exception; end # rubocop:disable Lint/InheritException

  def self.watch(reporter) = reporter.register_listener(new, :example_group_started, :example_started, :close)

  def initialize
    command = [RbConfig.ruby, "--disable-gems", File.expand_path("../watchdog.rb", __dir__)]
    @watchdog = IO.popen({ "RUBYOPT" => nil }, command, "wb")
    trap(:ALRM) { raise Exceeded, "it ran out of time, and its processes were ended" } if Signal.list.key?("ALRM")
  end

  def example_group_started(notice) = start(notice.group.metadata)

  def example_started(notice) = start(notice.example.metadata)

  def close(_notice) = @watchdog.close

  private

  def start(about)
    seconds = about[:time_limit] || (about[:live] || about[:package] ? LONG_SECONDS : SECONDS)
    @watchdog.puts("#{seconds} #{about[:location]} #{about[:full_description].b.tr("\n", " ")}".b)
  end
end
