# frozen_string_literal: true

require "cgi/escape"
require "timeout"

require_relative "../../lich/takeover/layout"
require_relative "../replay"
require_relative "../sandbox"
require_relative "faults"

module CreatureCore
  module Practice
    # Runs a script in a sandboxed Lich, against a served hunt.
    class Trial
      # What the front end puts in windows other than the main one.
      OUT_OF_SIGHT = %r{<(component|compDef|prompt|left|right|spell)\b.*?</\1>|<[^<>]*>}

      # How sandbox/runner.rb speaks. Lich leaves out its own "has exited" for a script that is quiet or killed.
      MARK = "--- creature_core trial"
      SETUP = "creature_core_setup"
      PROFILE = File.expand_path("hunter.yml", __dir__)
      PRELOADS = ["creature_core", File.expand_path("../sandbox/runner", __dir__)].freeze

      # After the last round: how long a script may take over it, and then over its exit.
      LAST_ROUND_SECONDS = 1
      EXIT_SECONDS = 2

      # The first of `scripts` is run, with `arguments`. The others are there for it to start.
      # `setup` is Ruby to run before it.
      def initialize(console, session, scripts, arguments, setup = nil)
        @console = console
        @session = session
        @scripts = scripts
        @plan = [[File.basename(scripts.first, ".*"), arguments.to_s].map { |text| Text.utf8(text) }]
        @plan.unshift([SETUP, ""]) if setup
        @setup = setup
      end

      # Shows what the player would see, and then the hunt's summary. Raises Error if anything raised in Lich.
      # `copies` are pairs of a folder and its place in Lich's home.
      def run(lich_folder, rounds, copies = [])
        Sandbox.open(lich_folder) do |lich|
          furnish(lich, copies)
          summary = new_summary
          serving(lich, summary, rounds) { |server| play(lich, server) }
          @console.say("\nLich: #{Takeover::Layout.new(File.join(lich.folder, "lib")).version || "unknown version"}")
          summary.finish { nil }
          @console.flush
          note_unanswered
          check_outcome
        ensure
          summary&.close
        end
      end

      private

      def furnish(lich, copies)
        lich.add_file(PROFILE, "scripts/profiles/Hunter-setup.yaml") unless @session.game.gemstone?
        copies.each { |folder, place| lich.add_folder(folder, place) }
        lich.add_scripts(@scripts)
        lich.write_script(SETUP, "# quiet\n#{@setup}\nCreatureCoreSetup.stay\n") if @setup
      end

      # A script may have waited for each, and some send theirs out of sight.
      def note_unanswered
        commands = @session.unanswered.map { |command| Text.utf8(command) }
        @console.note("The zone has no reply to: #{commands.join(", ")}") if commands.any?
      end

      def check_outcome
        fault = @faults.problem
        raise Error, fault if fault
        raise Error, "Lich could not start the script" if @outcome == "fails"
        raise Error, "Lich ended before the script did" unless @outcome || @out_of_rounds
        raise Error, "the rounds ran out before the script started" unless @begun
      end

      # It is of what the world sent, whichever Lich read that, so it names no rules.
      def new_summary
        @session.game.facade.clear
        Replay.new(@console, { summary: true }, Feed.new(game: @session.game.code, follow_clock: true), nil)
      end

      # No round passes by itself until the script has started.
      def serving(lich, summary, rounds)
        server = Server.new(@session, port: 0, idle_seconds: nil) { |stream| stream.b.each_line { summary << _1 } }
        @heard_all = Queue.new
        server.on_command("#{MARK} begins") { begin_rounds(server) }
        server.on_command("#{MARK} ends") { @heard_all.close }
        thread = Thread.new { serve(lich, server, rounds) }
        yield server
      ensure
        server&.close
        thread&.join(Server::GLANCE * 5) || thread&.kill&.join
      end

      # Lich stops its scripts when the game hangs up.
      def serve(lich, server, rounds)
        server.run(rounds) do
          @heard_all.close
          sleep LAST_ROUND_SECONDS
          @out_of_rounds = true
        end
        return unless @out_of_rounds

        sleep EXIT_SECONDS
        lich.kill
      end

      def play(lich, server)
        signal = File.join(lich.home, "temp", "start")
        plan = { signal: Text.utf8(signal), mark: MARK, scripts: @plan }
        env = { "CREATURE_CORE_TRIAL" => Room::PlainData.json(plan) }
        @faults = Faults.new(lich.home, lich.folder)
        lich.connect(@session.game, server.port, options: PRELOADS.map { "-r#{_1}" }, env:).last(4).each { show(_1) }
        File.write(signal, "")
        watch(lich)
        wait_for_last_commands if @outcome == "ends"
      end

      def watch(lich)
        while !@outcome && (line = lich.next_line)
          @outcome = line[/#{MARK} (\w+)/o, 1]
          show(line) unless @outcome
          show_faults
        end
        show_faults
      end

      def wait_for_last_commands
        Timeout.timeout(EXIT_SECONDS) { @heard_all.pop }
      rescue Timeout::Error
        nil # Lich has lost its connection to the game
      end

      def begin_rounds(server)
        @session.unanswered.clear # those were Lich's own
        server.idle_seconds = 1
        @begun = true
      end

      def show_faults = @faults.news.each { |line| @console.note(line) }

      def show(line)
        text = CGI.unescapeHTML(Text.printable(Text.utf8(line).gsub(OUT_OF_SIGHT, "").rstrip))
        @console.say(Text.printable(text)) unless text.strip.empty?
        @console.flush
        @faults.see(text)
      end
    end
  end
end
