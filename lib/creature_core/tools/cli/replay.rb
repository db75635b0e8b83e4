# frozen_string_literal: true

require_relative "../replay"
require_relative "command"
require_relative "log_set"

module CreatureCore
  module CLI
    # Reads logs, and hands their lines to a CreatureCore::Replay.
    class Replay < Command
      USAGE = "replay [options] [LOG or FOLDER...]\n\nWith no LOG, or with -, it reads standard input. A TIME is " \
              "local: 21:04, 9pm,\n2026-10-15, 2026-10-15 21:04:05, or seconds since 1970."
      LINES_BETWEEN_PROGRESS = 50_000
      CONFLICTS = [%i[each events], %i[each summary], %i[events summary], %i[lich rules],
                   *%i[from to each events summary].map { |other| [:at, other] }].freeze

      def call(operands)
        operands = ["-"] if operands.empty?
        check_options
        raise UsageError, "name a log, or pipe one in" if operands.include?("-") && @console.input.tty?

        sources = choose_logs(operands).sources
        return through_lich(sources) if @options[:lich]

        with_rules(@options.fetch(:rules, "current").to_sym) { natively(sources) }
      end

      private

      def define_options(options)
        options.on("--at TIME", "print the room as it was then")
        options.on("--from TIME", "leave out what came before")
        options.on("--to TIME", "leave out what came after")
        options.on("--each", "print the room at every prompt where it changed")
        options.on("--events", "print what happened, as a timeline")
        options.on("--summary", "print the hunt's length and kills")
        options.on("--creature ID|NAME", "only that creature, or those so named; may be repeated") do |wanted|
          [*@options[:creature], Text.utf8(wanted)]
        end
        options.on("--filter NAMES", Array, "only creatures that match, e.g. not_dead,named=troll") do |names|
          [*@options[:filter], *names.compact.map { |name| Text.utf8(name).strip.delete_prefix(":") }]
        end
        define_source_options(options)
      end

      def define_source_options(options)
        options.on("--json", "the same as --format json")
        options.on("--format FORMAT", %w[table json onlyworlds], "table (default), json or onlyworlds")
        options.on("--game GAME", %w[gs dr], "gs or dr (default: told from the log)")
        options.on("--character NAME", "only that character's logs")
        options.on("--rules RULES", %w[current lich_5_20], "current (default) or lich_5_20")
        options.on("--lich LICH_DIR", "use that Lich's own parser and creature code")
      end

      def check_options
        conflict = CONFLICTS.find { |pair| pair.all? { |name| @options[name] } }
        raise UsageError, "choose --#{conflict.join(" or --")}, not both" if conflict

        @options[:each] = true if @options[:from] && !@options[:events] && !@options[:summary]
        check_format
      end

      def check_format
        @options[:format] ||= @options[:json] ? "json" : "table"
        raise UsageError, "--json and --format disagree" if @options[:json] && @options[:format] != "json"
        return unless @options[:format] == "onlyworlds" && @options.slice(:each, :events, :summary).any?

        raise UsageError, "--format onlyworlds writes one room, so it cannot go with --each, --events, --from " \
                          "or --summary"
      end

      # Before anything is printed, so that a mistyped third name does not cost a long wait.
      def choose_logs(operands)
        game = @options[:game] && Game.find(@options[:game])
        logs = LogSet.new(operands, game:, character: @options[:character])
        check_players(logs)
        logs.notes.each { |line| @console.note(line) }
        @options[:ends] = logs.last_time if CreatureCore::Replay::Window.needs_end?(@options)
        logs
      end

      def check_players(logs)
        players = logs.players or return
        if logs.from_folder? || @options[:summary] || @options[:lich]
          raise Error, "these are the logs of #{players}; name one's folder, or choose with --character or --game"
        end

        @options[:mixed] = true
        @console.note(CreatureCore::Replay.mixing(players))
      end

      def natively(sources)
        Game::ALL.each { |game| game.facade.clear }
        feed = Feed.new(game: @options[:game], follow_clock: true)
        reader = play(sources, CreatureCore::Replay.new(@console, @options, feed))
        summarise(reader.lines_read, feed.damaged_lines + reader.cut_short)
      end

      def through_lich(sources)
        require_relative "../feed"
        require_relative "../replay/through_lich"
        Sandbox.open(@options[:lich]) do |sandbox|
          reader = play(sources, CreatureCore::Replay::ThroughLich.new(@console, @options, sandbox))
          summarise(reader.lines_read, reader.cut_short)
        end
      end

      def play(sources, replay)
        reader = LogReader.new do |line, number|
          replay << line
          show_progress if (number % LINES_BETWEEN_PROGRESS).zero?
        end
        sources.each do |source|
          replay.expect(source.file&.game)
          open_source(source.path) { |io| reader.read(io, Logs.name_of(source.path)) }
        end
        reader.finish
        replay.finish { |game| Logs.check_contents(sources.map(&:path), reader, game) }
        reader
      ensure
        replay.close
      end

      def open_source(path)
        @path = path
        path == "-" ? yield(@console.input) : File.open(path, "rb") { |file| yield @file = file }
      end

      def show_progress
        done = @path != "-" && @file.size.positive? ? "#{@file.pos * 100 / @file.size}%" : "reading"
        @console.progress("#{File.basename(Logs.name_of(@path))}: #{done}")
      end

      def summarise(lines, damaged)
        return unless damaged.positive? || @console.attended?

        @console.note("Read #{lines} #{lines == 1 ? "line" : "lines"}; #{damaged} damaged.")
      end
    end
  end
end
