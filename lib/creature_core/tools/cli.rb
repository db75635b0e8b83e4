# frozen_string_literal: true

require "optparse"

require_relative "../api"
require_relative "console"
require_relative "usage_error"

module CreatureCore
  # The `creature_core` command. Each subcommand is a class in cli/.
  module CLI
    COMMANDS = {
      "replay" => "show the room that a Lich XML log ends in",
      "bestiary" => "show, list or export GemStone's creature templates",
      "practice" => "write or serve a synthetic hunt, or try a script on one",
      "doctor" => "tell what would be native on a Lich, without starting it",
      "verify" => "check that a Lich gives the same answers with the gem as without",
      "report" => "print what a bug report needs",
      "install" => "put creature_core.lic into a Lich's scripts/custom",
      "uninstall" => "take it out again"
    }.freeze

    FAILED = 1
    MISUSED = 2
    INTERRUPTED = 130

    class << self
      # Returns the exit status.
      def run(arguments, console = Console.new)
        # A file's name must keep its bytes, whatever they are, and OptionParser takes any bytes only as binary.
        dispatch(arguments.map { |argument| argument.valid_encoding? ? argument : argument.b }, console)
        console.flush
        0
      rescue OptionParser::ParseError, UsageError => e
        help = ["creature_core", *(arguments & COMMANDS.keys).first, "--help"].join(" ")
        console.complain("#{e.message.lines.first.strip} (see #{help})")
        MISUSED
      rescue Errno::EPIPE
        0
      rescue Error, SystemCallError => e
        console.complain(e.message)
        FAILED
      rescue Interrupt
        INTERRUPTED
      end

      private

      def dispatch(arguments, console)
        name, *rest = arguments
        case name
        when "-h", "--help" then console.say(usage)
        when "-v", "-V", "--version" then console.say("creature_core #{VERSION}")
        when "help" then dispatch([*rest.first(1), "--help"], console)
        when *COMMANDS.keys then command(name).new(console).run(rest)
        else raise UsageError, name ? "unknown command #{name}#{suggestion(name)}" : "no command was given"
        end
      end

      def command(name)
        require_relative "cli/#{name}"
        const_get(name.capitalize, false)
      end

      def suggestion(name)
        guess = Text.similar(name, COMMANDS.keys).first
        "; did you mean #{guess}?" if guess
      end

      def usage
        <<~USAGE
          Usage: creature_core COMMAND [options]

          Commands:
          #{COMMANDS.map { |name, purpose| "    #{name.ljust(12)}#{purpose}" }.join("\n")}

          Options:
              -h, --help      show this help, or a command's after its name
              -v, --version   show the version
        USAGE
      end
    end
  end
end
