# frozen_string_literal: true

require_relative "../../lib/creature_core/tools/sandbox"
require_relative "../support/subject"

# A sandboxed Lich with the gem's scripts. Unless it is given a port, this stands in for the game's server too.
class LiveLich < CreatureCore::Sandbox
  SCRIPTS = File.expand_path("../../{examples,spec/live/scripts,lib/creature_core}/*.lic", __dir__)

  # Lich hangs up when 4,096 lines are waiting.
  LINES_AT_ONCE = 1000

  def self.run(game, preload: false, port: nil, folder: Subject.lich_dir, options: [])
    self.open(folder) do |lich|
      lich.add_scripts(Dir[SCRIPTS])
      start = { options: [*options, *("-rcreature_core" if preload)] }
      game = CreatureCore::Game.find(game)
      port ? lich.connect(game, port, **start) : lich.log_in(game, **start)
      yield lich
    end
  end

  # Sends text from the server, and returns what the front end saw by the time Lich had parsed it.
  def play(text)
    text.b.lines.each_slice(LINES_AT_ONCE).flat_map do |lines|
      mark = "mark #{@marks = @marks.to_i + 1}."
      @server.write([*lines, mark].map { |line| "#{line.chomp}\r\n" }.join)
      read_until(/#{mark}/)
    end
  end

  # Types a command, and returns what the front end saw up to a line that matches.
  def type(command, answer)
    send_command(command)
    read_until(answer)
  end

  def script(name, argument = nil) = type(";#{name} #{argument}".strip, /#{name} has exited/)

  # The lines of Lich's debug log, without their times and other numbers, or any backtrace.
  def debug_log
    Dir["#{home}/temp/debug*"].flat_map { File.binread(_1).lines }.grep_v(/\A\s/).map { _1.gsub(/\d+/, "0") }.uniq
  end

  # The inspected value of one line of Ruby, run as a script.
  def value_of(ruby) = type(";e respond 'value: ' + (#{ruby}).inspect", /value: /).last[/value: (.*)/, 1].strip
end
