# frozen_string_literal: true

require "json"

require_relative "../console"
require_relative "."
require_relative "../sandbox"

module CreatureCore
  class Replay
    # Replays in a sandboxed Lich that the gem does not take over. The two processes share files in its home.
    class ThroughLich
      SCRIPT = <<~RUBY
        Script.current.want_downstream = false
        require "creature_core/tools/replay/through_lich"
        CreatureCore::Replay::ThroughLich.work_in(LICH_DIR)
      RUBY

      # Lich's side.
      def self.work_in(home)
        require_relative "lich_feed"
        options = JSON.parse(File.read("#{home}/options.json"), symbolize_names: true)
        File.open("#{home}/out", "w") do |out|
          File.open("#{home}/notes", "w") { |notes| play(home, options, Console.new($stdin, out, notes)) }
        end
        File.write("#{home}/outcome.json", "[]")
      rescue StandardError, ScriptError => e
        File.write("#{home}/outcome.json", JSON.generate([e.is_a?(UsageError), Text.printable(e.message)]))
      end

      def self.play(home, options, console)
        CreatureCore.disable # this Lich may have required the gem
        Loader.native
        game = Game.loaded.first or raise Error, "this Lich has no creature module for that game"
        rules = "those of Lich #{Game.constant("LICH_VERSION")}, by its own code"
        replay = Replay.new(console, options, LichFeed.new(game), rules)
        File.foreach("#{home}/log.xml", mode: "rb") { |line| replay << line }
        replay.finish { nil }
      end
      private_class_method :play

      def initialize(console, options, sandbox)
        @console = console
        @options = options.transform_values { |value| Text.utf8(value) }
        @sandbox = sandbox
        @game = options[:game] && Game.find(options[:game])
        @log = File.open(path("log.xml"), "wb")
      end

      def expect(game)
        @game = game if @game.nil?
      end

      def <<(line)
        @game ||= Feed::Detection.from_anything(line)
        @log << line
      end

      def finish
        close
        yield @game
        File.write(path("options.json"), JSON.generate(@options))
        run_script
        misused, problem = JSON.parse(File.read(path("outcome.json")))
        IO.copy_stream(path("out"), @console.output)
        File.foreach(path("notes"), chomp: true) { |line| @console.note(line) }
        raise misused ? UsageError : Error, problem if problem
      end

      def close = @log.close

      private

      def path(name) = File.join(@sandbox.home, name)

      def run_script
        @sandbox.write_script("replay_log", SCRIPT)
        @sandbox.log_in(@game, env: { "CREATURE_CORE" => nil }) # the replay reads the room through the C
        @sandbox.send_command(";replay_log")
        until (line = @sandbox.next_line)&.include?("replay_log has exited")
          raise Error, "Lich stopped before the end of the log" unless line
        end
      end
    end
  end
end
