# frozen_string_literal: true

require "cgi/escape"

require_relative "../replay"
require_relative "../sandbox"

module CreatureCore
  module Practice
    # Runs a script in a sandboxed Lich, against a served hunt.
    class Trial
      # What the front end puts in windows other than the main one.
      OUT_OF_SIGHT = %r{<(component|compDef|prompt|left|right|spell)\b.*?</\1>|<[^<>]*>}
      # Lich also says "error" of things that it shrugs off. Only an exception has a backtrace under it.
      COMPLAINT = /\A--- /
      BACKTRACE = /\A\s+\S.*:\d+:in [`']/

      # The first of `scripts` is run, with `arguments`. The others are there for it to start.
      def initialize(console, session, scripts, arguments)
        @console = console
        @session = session
        @scripts = scripts
        @name = File.basename(scripts.first, ".*")
        @arguments = arguments
      end

      # Shows what the player would see, and then the hunt's summary. Returns whether no script raised.
      def run(lich_folder, rounds)
        Sandbox.open(lich_folder) do |lich|
          lich.add_scripts(@scripts)
          summary = new_summary
          clean = serving(summary, rounds) { |server| play(lich, server) }
          @console.say("")
          summary.finish { nil }
          clean
        ensure
          summary&.close
        end
      end

      private

      def new_summary
        @session.game.facade.clear
        Replay.new(@console, { summary: true }, Feed.new(game: @session.game.code, follow_clock: true))
      end

      # No round passes by itself until the script has started.
      def serving(summary, rounds)
        server = Server.new(@session, port: 0, idle_seconds: nil) { |stream| stream.b.each_line { summary << _1 } }
        thread = Thread.new { server.run(rounds) }
        yield server
      ensure
        server&.close
        thread&.join
      end

      def play(lich, server)
        lich.connect(@session.game, server.port, options: ["-rcreature_core"]).last(4).each { |line| show(line) }
        lich.send_command(";#{@name} #{@arguments}".strip)
        watch(lich, server)
      end

      def watch(lich, server)
        complained = raised = false
        while (line = lich.next_line)
          text = show(line)
          raised ||= complained && BACKTRACE.match?(text)
          next unless COMPLAINT.match?(text)

          server.idle_seconds = 1
          complained = text.match?(/error|exception/i)
          return !raised if text.match?(%r{\A--- Lich: (?:\w+/)?#{Regexp.escape(@name)} has exited})
        end
        raise Error, "Lich ended before the script did"
      end

      def show(line)
        text = CGI.unescapeHTML(Text.printable(Text.utf8(line).gsub(OUT_OF_SIGHT, "").rstrip))
        @console.say(Text.printable(text)) unless text.strip.empty?
        @console.flush
        text
      end
    end
  end
end
