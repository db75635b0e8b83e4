# frozen_string_literal: true

# As little of lich.rbw as a script trial needs. It never says that a script has started or ended.
require "socket"

HOME = ARGV.grep(/\A--home=/).first.delete_prefix("--home=")
GAME = TCPSocket.new(*ARGV[ARGV.index("-g") + 1].split(":"))
$stderr = File.open("#{HOME}/temp/debug-1.log", "a")
$stdout.sync = $stderr.sync = true

def respond(text) = $stdout.write("#{text}\n")

def log(text) = $stderr.write("2027-01-16 21:04:00: #{text}\n")

def fail_in_lichs_own_thread = Thread.new { raise "offline" }

module Game
  def self._puts(command) = GAME.puts(command)
end

module Script
  @all = []

  Thread.attr_accessor :hidden, :no_kill_all

  def self.list = @all.select(&:alive?)

  def self.current = Thread.current

  def self.start(name, arguments)
    script = Thread.new do
      ThreadGroup.new.add(Thread.current)
      Thread.current[:arguments] = arguments
      load "#{HOME}/scripts/custom/#{name}.lic"
    rescue StandardError => e
      respond("--- Lich: error: #{e.message}\n\t#{e.backtrace.first}")
    ensure
      (Thread.current.group.list - [Thread.current]).each { |thread| thread.kill.join }
    end
    script.tap { @all << script }
  end
end

GAME.each_line { |line| $stdout.write(line) }
