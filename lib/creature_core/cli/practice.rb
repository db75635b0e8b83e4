# frozen_string_literal: true

require_relative "../practice"
require_relative "command"

module CreatureCore
  module CLI
    # Writes a synthetic hunt, or serves its world to a Lich.
    class Practice < Command
      USAGE = "practice [options] [ZONE.yml]"
      DEFAULT_ROUNDS = 100
      NUMBER = OptionParser::DecimalInteger
      private_constant :NUMBER

      def call(paths)
        raise UsageError, "give one zone file" if paths.size > 1

        zone = CreatureCore::Practice::Zone.load(*paths)
        session = CreatureCore::Practice::Session.new(game: @options[:game] || "gs", seed: @options[:seed] || 1, zone:)
        @options[:serve] ? serve(session) : write(session)
      end

      private

      def define_options(options)
        options.on("--game GAME", %w[gs dr], "gs (default) or dr")
        options.on("--seed N", NUMBER, "the same seed gives the same hunt (default: 1)")
        options.on("--rounds N", NUMBER, "5-second rounds (default: #{DEFAULT_ROUNDS}; endless with --serve)") do |n|
          n.negative? ? raise(OptionParser::InvalidArgument, n.to_s) : n
        end
        options.on("--serve PORT", NUMBER, "listen on 127.0.0.1 for a Lich; 0 picks a free port") do |port|
          port.between?(0, 65_535) ? port : raise(OptionParser::InvalidArgument, port.to_s)
        end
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
