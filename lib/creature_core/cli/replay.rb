# frozen_string_literal: true

require_relative "../log_reader"
require_relative "command"
require_relative "replay_view"

module CreatureCore
  module CLI
    # Streams logs through a Feed.
    class Replay < Command
      USAGE = "replay [options] [LOG...]\n\nWith no LOG, or with -, it reads standard input."
      LINES_BETWEEN_PROGRESS = 50_000

      def call(paths)
        paths = ["-"] if paths.empty?
        check_options
        paths.each { |path| check_source(path) }
        with_rules(@options.fetch(:rules, "current").to_sym) { replay(paths) }
      end

      private

      def define_options(options)
        options.on("--game GAME", %w[gs dr], "gs or dr (default: told from the log)")
        options.on("--each", "print the room at every prompt where it changed")
        options.on("--events", "print what happened, as a timeline")
        options.on("--filter NAMES", Array, "only creatures that match, e.g. hostile,not_dead") do |names|
          [*@options[:filter], *names.compact.map { |name| name.strip.delete_prefix(":") }]
        end
        options.on("--json", "the same as --format json")
        options.on("--format FORMAT", %w[table json onlyworlds], "table (default), json or onlyworlds")
        options.on("--rules RULES", %w[current lich_5_20], "current (default) or lich_5_20")
      end

      def check_options
        @options[:format] ||= @options[:json] ? "json" : "table"
        raise UsageError, "--json and --format disagree" if @options[:json] && @options[:format] != "json"
        raise UsageError, "choose --each or --events, not both" if @options[:each] && @options[:events]
        return unless @options[:format] == "onlyworlds" && (@options[:each] || @options[:events])

        raise UsageError, "--format onlyworlds writes one room, so it cannot go with --each or --events"
      end

      # Before anything is printed, so that a mistyped third name does not cost a long wait.
      def check_source(path)
        return unless path == "-" ? @console.input.tty? : !File.readable?(path) || File.directory?(path)
        raise UsageError, "name a log, or pipe one in" if path == "-"
        raise Error, "#{path}: no such file" unless File.exist?(path)

        raise Error, "#{path}: #{File.directory?(path) ? "is a folder, not a log" : "permission denied"}"
      end

      def replay(paths)
        Game::ALL.each { |game| game.facade.clear }
        view = ReplayView.new(@console, @options)
        feed = Feed.new(game: @options[:game], follow_clock: true)
        feed.on_game { |game| view.watch(game) }
        feed.on_prompt { |time| view.prompt(time) }
        readers = paths.map { |path| read_source(feed, path) }
        view.finish(feed.time)
        summarise(readers.sum(&:lines_read), feed.damaged_lines + readers.count(&:cut_short?))
      end

      def read_source(feed, path)
        return read(feed, @console.input, "standard input") if path == "-"

        File.open(path, "rb") { |file| read(feed, file, path, file.size) }
      end

      def read(feed, io, name, size = 0)
        reader = LogReader.new(io, name)
        reader.each_line do |line|
          feed << line
          show_progress(name, reader.bytes_read, size) if (reader.lines_read % LINES_BETWEEN_PROGRESS).zero?
        end
        check_contents(name, reader, feed.finish)
        reader
      end

      def show_progress(name, done, size)
        @console.progress("#{File.basename(name)}: #{done >> 20} MiB#{" (#{done * 100 / size}%)" if size.positive?}")
      end

      def check_contents(name, reader, game)
        raise Error, "#{name}: it is empty" if reader.lines_read.zero?
        raise Error, "#{name}: it is plain text with no XML tags; use a log from Lich's logxml" unless reader.tagged?
        raise Error, "#{name}: cannot tell which game it is from; add --game gs or --game dr" unless game
      end

      def summarise(lines, damaged)
        return unless damaged.positive? || @console.attended?

        @console.note("Read #{lines} #{lines == 1 ? "line" : "lines"}; #{damaged} damaged.")
      end
    end
  end
end
