# frozen_string_literal: true

module CreatureCore
  module CLI
    # A subcommand has a USAGE, may add options in `define_options`, and does its work in `call`.
    class Command
      def initialize(console)
        @console = console
        @options = {}
      end

      def run(arguments)
        operands = parser.parse(arguments, into: @options)
        return @console.say(parser.help) if @options[:help]
        return @console.say("creature_core #{VERSION}") if @options[:version]

        call(operands)
      end

      private

      def parser
        @parser ||= OptionParser.new("Usage: creature_core #{self.class::USAGE}\n\nOptions:", 28) do |options|
          define_options(options)
          options.on("-h", "--help", "show this help")
          options.on("--version", "show the version")
        end
      end

      def define_options(_options); end

      def lich_folder(operands)
        if operands.size > 1
          name = operands.map(&:b).join(" ")
          raise UsageError, %(give one Lich folder; if its name has spaces, put it in quotes: "#{name}")
        end
        return operands.first if operands.any?

        folder = ENV.fetch("LICH_DIR", "")
        raise UsageError, "give the folder that lich.rbw is in" if folder.empty?

        @console.say(Text.printable("No folder was given, so this is LICH_DIR: #{folder}"))
        folder
      end

      # Loads the gem's own classes first.
      def with_rules(rules, &)
        CreatureCore.start(Game::ALL, in_lich: false)
        CreatureCore.with_rules(rules, &)
      end
    end
  end
end
