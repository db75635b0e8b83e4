# frozen_string_literal: true

require_relative "../practice"
require_relative "command"

module CreatureCore
  module CLI
    # Writes a synthetic hunt, serves its world to a Lich, or tries a script on it.
    class Practice < Command
      USAGE = "practice [options] [ZONE.yml]"
      DEFAULT_ROUNDS = 100
      NUMBER = OptionParser::DecimalInteger
      private_constant :NUMBER

      def call(paths)
        raise UsageError, "give one zone file" if paths.size > 1

        zone = CreatureCore::Practice::Zone.load(*paths)
        session = CreatureCore::Practice::Session.new(game: @options[:game] || "gs", seed: @options[:seed] || 1, zone:)
        return try_script(session) if @options.slice(:lich, :script, :args).any?

        @options[:serve] ? serve(session) : write(session)
      end

      private

      def define_options(options)
        options.on("--game GAME", %w[gs dr], "gs (default) or dr")
        options.on("--seed N", NUMBER, "the same seed gives the same hunt (default: 1)")
        options.on("--rounds N", NUMBER, "5-second rounds (default: #{DEFAULT_ROUNDS}; endless with a Lich)") do |n|
          n.negative? ? raise(OptionParser::InvalidArgument, n.to_s) : n
        end
        options.on("--serve PORT", NUMBER, "listen on 127.0.0.1 for a Lich; 0 picks a free port") do |port|
          port.between?(0, 65_535) ? port : raise(OptionParser::InvalidArgument, port.to_s)
        end
        options.on("--script FILE", "run it in a real Lich; repeat for scripts that it starts") do |path|
          [*@options[:script], path]
        end
        options.on("--args TEXT", "the script's arguments")
        options.on("--lich LICH_DIR", "that Lich (default: $LICH_DIR)")
      end

      def try_script(session)
        raise UsageError, "choose --serve or --script, not both" if @options[:serve]

        scripts = @options[:script] or raise UsageError, "name a script to try, with --script FILE"
        scripts.each { |path| check_script(path) }
        lich = lich_folder([*@options[:lich]])
        trial = CreatureCore::Practice::Trial.new(@console, session, scripts, @options[:args])
        with_rules(:current) { trial.run(lich, @options[:rounds]) or raise Error, "the script raised an error" }
      end

      def check_script(path)
        raise Error, "#{path}: no such file" unless File.file?(path)
        return if File.basename(path).b.match?(/\A\S+\.(?:lic|rb)\z/)

        raise Error, "#{path}: Lich runs only scripts whose names end in .lic or .rb, and have no spaces"
      end

      def write(session)
        output = @console.output.binmode
        output.write(session.login)
        @options.fetch(:rounds, DEFAULT_ROUNDS).times { output.write(session.command(session.next_command)) }
      end

      def serve(session)
        server = CreatureCore::Practice::Server.new(session, port: @options[:serve])
        @console.say("Listening on 127.0.0.1:#{server.port}")
        @console.flush
        server.run(@options[:rounds])
      ensure
        server&.close
      end
    end
  end
end
