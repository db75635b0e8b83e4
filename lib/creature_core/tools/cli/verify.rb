# frozen_string_literal: true

require_relative "../checkout"
require_relative "../verify/check"
require_relative "command"
require_relative "log_file"

module CreatureCore
  module CLI
    # Runs a Verify::Check, and tells its outcome.
    class Verify < Command
      USAGE = "verify [options] LICH_DIR [LOG...]"

      def call(operands)
        lich = Checkout.new(lich_folder(operands.first(1)))
        check = CreatureCore::Verify::Check.new(lich.lib, hunts(operands.drop(1)), **@options.slice(:calls))
        check.run { |news| @console.progress(news) }
        check.difference&.each { |line| @console.say(line) }
        @console.say(check.sentence)
        raise Error, "the gem's answer is not Lich's; please report it, with `creature_core report`" if check.difference
        raise Error, check.gap if check.gap
      end

      private

      def define_options(options)
        about = "how many seeded calls to make (default: #{CreatureCore::Verify::Check::CALLS})"
        options.on("--calls N", Integer, about) do |count|
          count.positive? ? count : raise(OptionParser::InvalidArgument, count.to_s)
        end
        options.on("--game GAME", %w[gs dr], "gs or dr (default: told from each log)")
      end

      # A log that does not show its game, such as an hour in town, goes with the others if they agree.
      def hunts(paths)
        paths.each { |path| check_source(path) }
        logs = paths.map { |path| LogFile.new(path, @options[:game] && Game.find(@options[:game])) }
        known = logs.filter_map(&:likely_game).uniq
        by_game = logs.group_by do |log|
          game = log.likely_game || (known.first if known.one?)
          Logs.check_contents([log.path], log.reader, game)
          game
        end
        by_game.map do |game, files|
          { game: game.code, logs: files.map(&:path).to_h { [File.expand_path(_1), File.size(_1)] } }
        end
      end

      def check_source(path)
        Logs.check_file(path) unless path == "-"
        raise UsageError, "each side reads the log for itself, so save it as a file first" unless File.file?(path)
      end
    end
  end
end
