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

        session = new_session(paths)
        return try_script(session) if @options.slice(:lich, :script, :args, :setup, :copy).any?

        @options[:serve] ? serve(session) : write(session)
      end

      private

      def define_options(options)
        options.on("--game GAME", %w[gs dr], "gs (default) or dr")
        options.on("--linked", "with --game dr: names in links, as the game sends them now")
        options.on("--seed N", NUMBER, "the same seed gives the same hunt (default: 1)")
        options.on("--rounds N", NUMBER, "5-second rounds (default: #{DEFAULT_ROUNDS}; endless with a Lich)") do |n|
          n.negative? ? raise(OptionParser::InvalidArgument, n.to_s) : n
        end
        options.on("--serve PORT", NUMBER, "listen on 127.0.0.1 for a Lich; 0 picks a free port") do |port|
          port.between?(0, 65_535) ? port : raise(OptionParser::InvalidArgument, port.to_s)
        end
        define_trial_options(options)
      end

      def define_trial_options(options)
        options.on("--script FILE", "run it in a real Lich; repeat for scripts that it starts") do |path|
          [*@options[:script], path]
        end
        options.on("--args TEXT", "the script's arguments")
        options.on("--setup RUBY", "run this as a script first") { |code| [*@options[:setup], code].join("\n") }
        options.on("--copy FOLDER[=PLACE]", "copy it into Lich's home, under scripts/; may be repeated") do |text|
          [*@options[:copy], text]
        end
        options.on("--lich LICH_DIR", "that Lich (default: $LICH_DIR)")
      end

      def new_session(paths)
        raise UsageError, "--linked needs --game dr" if @options[:linked] && @options[:game] != "dr"

        zone = CreatureCore::Practice::Zone.load(*paths)
        CreatureCore::Practice::Session.new(game: "gs", zone:, **@options.slice(:game, :seed, :linked))
      end

      def try_script(session)
        raise UsageError, "choose --serve or --script, not both" if @options[:serve]
        raise UsageError, "a script needs at least one round" if @options[:rounds]&.zero?

        scripts = @options[:script] or raise UsageError, "name a script to try, with --script FILE"
        scripts.each { |path| check_script(path) }
        copies = @options.fetch(:copy, []).map { |text| folder_and_place(text) }
        lich = lich_folder([*@options[:lich]])
        trial = CreatureCore::Practice::Trial.new(@console, session, scripts, @options[:args], @options[:setup])
        with_rules(:current) { trial.run(lich, @options[:rounds], copies) }
      end

      def folder_and_place(text)
        has_place = text.include?("=") && !File.directory?(text)
        folder, _, place = has_place ? text.rpartition("=") : [text]
        raise Error, "#{folder}: no such folder" unless File.directory?(folder)
        return [folder, File.join("scripts", File.basename(File.expand_path(folder)))] unless place
        return [folder, place] unless place.b.match?(%r{\A(?:[\\/]|[A-Za-z]:)|(?:\A|[\\/])\.\.(?:[\\/]|\z)})

        raise UsageError, "--copy #{text}: the place must be within Lich's home, such as scripts/profiles"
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
