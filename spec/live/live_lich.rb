# frozen_string_literal: true

require "fileutils"
require "rbconfig"
require "socket"
require "timeout"
require "tmpdir"

require_relative "../support/subject"

# The unedited lich.rbw in a process of its own. This stands in for its front end and, unless it is
# given a port, for the game's server.
class LiveLich
  ROOT = File.expand_path("../..", __dir__)
  SCRIPTS = "#{ROOT}/{examples,spec/live,lib/creature_core}/*.lic".freeze
  GAME_FLAGS = { gs: "--gemstone", dr: "--dragonrealms" }.freeze
  PATIENCE = 120

  # Lich hangs up when 4,096 lines are waiting.
  LINES_AT_ONCE = 1000

  def self.run(game, preload: false, port: nil)
    Dir.mktmpdir do |home|
      lich = new(home)
      lich.boot(game, preload, port)
      yield lich
    ensure
      lich&.stop
    end
  end

  attr_reader :home

  def initialize(home)
    @home = home
    @lines = Queue.new
    @marks = 0
    FileUtils.mkdir_p(%w[data scripts/custom logs maps backup temp].map { |folder| "#{home}/#{folder}" })
    FileUtils.touch("#{home}/Gemfile")
    FileUtils.cp("#{Subject.lich_dir}/spec/fixtures/effect-list.xml", "#{home}/data")
    FileUtils.cp(Dir[SCRIPTS], "#{home}/scripts/custom")
  end

  def boot(game, preload, port)
    listener = TCPServer.new("127.0.0.1", 0) unless port
    launch(game, preload, port || listener.addr[1])
    @client.write("key\n/FE:STORMFRONT /VERSION:1.0 /P:X /XML\n")
    return read_until(/<prompt/) if port

    @server = Timeout.timeout(PATIENCE) { listener.accept }
    play(login(game))
  ensure
    listener&.close
  end

  # Sends text from the server, and returns what the front end saw by the time Lich had parsed it.
  def play(text)
    text.b.lines.each_slice(LINES_AT_ONCE).flat_map do |lines|
      mark = "mark #{@marks += 1}."
      @server.write([*lines, mark].map { |line| "#{line.chomp}\r\n" }.join)
      read_until(/#{mark}/)
    end
  end

  # Types a command, and returns what the front end saw up to a line that matches.
  def type(command, answer)
    @client.puts("<c>#{command}")
    read_until(answer)
  end

  def script(name, argument = nil) = type(";#{name} #{argument}".strip, /#{name} has exited/)

  # The inspected value of one line of Ruby, run as a script.
  def value_of(ruby) = type(";e respond 'value: ' + (#{ruby}).inspect", /value: /).last[/value: (.*)/, 1].strip

  def read_until(pattern)
    seen = []
    Timeout.timeout(PATIENCE) { seen << (@lines.pop or raise Timeout::Error) until seen.last&.match?(pattern) }
    seen
  rescue Timeout::Error
    logs = Dir["#{home}/temp/debug*"].flat_map { |path| File.binread(path).lines.last(15) }
    raise "Lich never said #{pattern.inspect}:\n#{[*seen.last(15), *logs].join}"
  end

  def stop
    Process.kill(:KILL, @client.pid) if @client
    @reader&.join
    [@client, @server].compact.each(&:close)
  end

  private

  # Lich runs outside any bundle, as it does for players.
  def launch(game, preload, port)
    env = defined?(Bundler) ? Bundler.unbundled_env : ENV.to_h
    command = [RbConfig.ruby, "-I", Subject::LIB, "-r", "#{__dir__}/offline", *("-rcreature_core" if preload),
               "#{Subject.lich_dir}/lich.rbw", "--home=#{home}", "--lib=#{Subject.lich_dir}/lib",
               "-g", "127.0.0.1:#{port}", "--pipe", "--no-gtk", GAME_FLAGS.fetch(game)]
    @client = IO.popen(env, command, "r+b", unsetenv_others: true, chdir: home, err: %i[child out])
    @reader = Thread.new { @client.each_line { |line| @lines << line } && @lines.close }
  end

  def login(game)
    instance = game == :gs ? "GS4" : "DR"
    <<~XML
      <mode id="GAME"/>
      <playerID id='700001'/>
      <settingsInfo client="1.0.1.28" major="1" crc='1' instance='#{instance}'/>
      A synthetic login.
      <app char="Hunter" game="#{instance}" title="Test"/>
      <endSetup/>
      <prompt time="#{Time.now.to_i}">&gt;</prompt>
    XML
  end
end
