# frozen_string_literal: true

require "io/wait"
require "rbconfig"
require "tmpdir"

require_relative "../../lich/error"
require_relative "../../lich/text"
require_relative "transcript"

module CreatureCore
  module Verify
    # A Ruby program in a process and a temporary folder of its own. It reads a job, and prints a Transcript.
    class Child
      PATIENCE = 120
      ERRORS = "errors.txt"

      # On Windows, a `ruby` that Lich started would open a console window over the game.
      WINDOWLESS = RbConfig::CONFIG.fetch("RUBYW_INSTALL_NAME", "")
      RUBY = WINDOWLESS.empty? ? RbConfig.ruby : File.join(File.dirname(RbConfig.ruby), "#{WINDOWLESS}.exe")

      # On Windows, Ruby garbles the accents in a main script's path, but not those in its arguments.
      COMMAND = [RUBY, "-e", "load ARGV.shift"].freeze

      # RUBYOPT may require the gem, which the program must do itself or not at all.
      ENVIRONMENT = { "RUBYOPT" => nil, "BUNDLER_SETUP" => nil }.freeze

      # `name` starts a sentence about it. The process has ended, and its folder is gone, once the block has.
      def self.open(name, program, job, env = {})
        Dir.mktmpdir("creature_core") do |folder|
          child = new(name, folder, program, env)
          child.tell([$LOAD_PATH.map { |path| File.expand_path(path) }, job])
          yield child
        ensure
          child&.stop
        end
      end

      # The facts that it printed last.
      attr_reader :facts

      def initialize(name, folder, program, env)
        @name = name
        @errors = File.join(folder, ERRORS)
        @pipe = IO.popen(ENVIRONMENT.merge(env), [*COMMAND, program], "r+b", chdir: folder, err: [@errors, "w"])
      end

      # Through the pipe, a path keeps its bytes on every system, and a recording never reaches the disk.
      def tell(message)
        Marshal.dump(message, @pipe)
        @pipe.flush
      rescue Errno::EPIPE
        crashed
      end

      # The next line, or nil if that has facts.
      def next_line
        hung unless @pipe.wait_readable(PATIENCE)
        line = @pipe.gets
        crashed unless line&.chomp!
        return line unless line.start_with?(Transcript::FACTS)

        @facts = JSON.parse(line.delete_prefix(Transcript::FACTS), symbolize_names: true)
        nil
      end

      def next_facts
        nil while next_line
        facts
      end

      # Ruby frees every object as it exits, which can crash too.
      def finish
        hung unless @pipe.wait_readable(PATIENCE)
        @pipe.read
        crashed unless close.success?
      end

      def stop
        kill unless @pipe.closed?
        close
      end

      private

      def close
        return @status if @pipe.closed?

        @pipe.close
        @status = Process.last_status
      end

      def kill
        Process.kill(:KILL, @pipe.pid)
      rescue Errno::ESRCH
        nil
      end

      def hung
        kill
        raise Error, "#{@name} gave no answer for #{PATIENCE} seconds"
      end

      def crashed
        status = close.to_s.sub(/\Apid \d+ /, "")
        said = File.binread(@errors, 1 << 16).to_s.lines.grep_v(/warning: /)
        words = said.grep(/\[BUG\]/).first || said.first
        raise Error, ["#{@name} crashed (#{status})", *(Text.without_folders(words).strip if words)].join(": ")
      end
    end
  end
end
