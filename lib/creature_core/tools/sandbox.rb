# frozen_string_literal: true

require "fileutils"
require "io/wait"
require "rbconfig"
require "socket"
require "timeout"
require "tmpdir"

require_relative "../lich/error"
require_relative "../lich/game"
require_relative "login"

module CreatureCore
  # An unedited Lich in a process of its own, with a temporary home and its known online calls off. This is
  # its front end. Nothing is written in Lich's own folder. It is no defence against a script that means harm.
  class Sandbox
    LIB = File.expand_path("../..", __dir__)
    FOLDERS = %w[data/GSIV data/DR scripts/custom logs maps backup temp].freeze
    PATIENCE = 120

    # Lich is stopped and its home removed when the block ends, however it ends.
    def self.open(folder)
      raise Error, "#{folder} is not a Lich folder: it has no lich.rbw" unless File.file?(File.join(folder, "lich.rbw"))

      Dir.mktmpdir("creature_core") do |home|
        lich = new(File.realpath(folder), home)
        yield lich
      ensure
        lich&.stop
      end
    end

    attr_reader :folder, :home

    def initialize(folder, home)
      @folder = folder
      @home = home
      @lines = Queue.new
      FileUtils.mkdir_p(FOLDERS.map { |name| File.join(home, name) })
      add_downloads
    end

    def add_scripts(paths) = FileUtils.cp(paths, File.join(home, "scripts", "custom"))

    def write_script(name, text) = File.binwrite(File.join(home, "scripts", "custom", "#{name}.lic"), text)

    # `place` is within the home. The original may be read-only, and the copy is not.
    def add_file(path, place)
      copy = File.join(home, place)
      FileUtils.mkdir_p(File.dirname(copy))
      IO.copy_stream(path, copy)
    end

    def add_folder(folder, place)
      names = Dir.glob("**/*", base: folder).select { |name| File.file?(File.join(folder, name)) }
      names.each { |name| add_file(File.join(folder, name), File.join(place, name)) }
    end

    # Starts Lich against a server on that port, and waits for its first prompt. `options` go to Ruby.
    def connect(game, port, options: [], env: {})
      launch(game, port, options, env)
      read_until(/<prompt/)
    end

    # Starts Lich against a server that does nothing but log in. Returns the server's end of the connection.
    def log_in(game, options: [], env: {})
      TCPServer.open("127.0.0.1", 0) do |listener|
        launch(game, listener.addr[1], options, env)
        (PATIENCE * 10).times { break if listener.wait_readable(0.1) || @lines.closed? }
        @server = listener.wait_readable(0) ? listener.accept : give_up("connect", [])
      end
      login = Login.xml(game, "A synthetic login.") + Login.prompt(Time.now.to_i)
      @server.write(login.gsub("\n", "\r\n"))
      read_until(/<prompt/)
      @server
    end

    def send_command(command) = @client.puts("<c>#{command}")

    # The next line that the front end gets, or nil once Lich has gone.
    def next_line = @lines.pop

    # The lines up to one that matches.
    def read_until(pattern, patience = PATIENCE)
      seen = []
      Timeout.timeout(patience) do
        until seen.last&.match?(pattern)
          line = next_line or raise Timeout::Error
          seen << line
        end
      end
      seen
    rescue Timeout::Error
      give_up("say #{pattern.inspect}", seen || [])
    end

    # What Lich has said so far can still be read.
    def kill
      Process.kill(:KILL, @client.pid) if @client && !@client.closed?
    rescue Errno::ESRCH
      nil
    end

    # A program that a script started may keep the pipe open, so the reader is not waited for.
    def stop
      kill
      @reader&.kill&.join
    ensure
      [@client, @server].compact.each(&:close)
    end

    private

    # What Lich would download. A player's has the tables already, and a checkout has one among its fixtures.
    def add_downloads
      Dir.glob(["spec/fixtures/effect-list.xml", "data/*.xml"], base: @folder).each do |name|
        FileUtils.cp(File.join(@folder, name), File.join(home, "data"))
      end
      %w[GSIV DR].each { |game| File.write(File.join(home, "data", game, "map-1.json"), "[]") }
    end

    # Lich runs outside any bundle, as it does for players. Without --pipe, -g would rewrite the hosts file.
    def launch(game, port, options, env)
      outside = defined?(Bundler) ? Object.const_get(:Bundler).unbundled_env : ENV.to_h
      command = [RbConfig.ruby, "-I", LIB, "-r", File.join(__dir__, "sandbox", "offline"), *options,
                 File.join(@folder, "lich.rbw"), "--home=#{home}", "--lib=#{File.join(@folder, "lib")}",
                 "-g", "127.0.0.1:#{port}", "--pipe", "--no-gtk", "--#{game.folder}"]
      @client = IO.popen(outside.merge(env), command, "r+b", unsetenv_others: true, chdir: home, err: %i[child out])
      @reader = Thread.new { read_lines }
      @client.write("key\n/FE:STORMFRONT /VERSION:1.0 /P:X /XML\n")
    end

    # A second signal can cut `stop` short, and the pipe is then closed under this.
    def read_lines
      @client.each_line { |line| @lines << line }
    rescue IOError
      nil
    ensure
      @lines.close
    end

    def give_up(what, seen)
      seen += Array.new(@lines.size) { @lines.pop }
      logged = Dir.glob("temp/debug*", base: home).flat_map { |name| File.binread(File.join(home, name)).lines }
      last_words = (seen.last(3) + logged.last(3)).map(&:strip).reject(&:empty?).join(" | ")
      raise Error, "Lich did not #{what}. It needs Ruby 4.0 and its own gems. Its last words: #{last_words}"
    end
  end
end
