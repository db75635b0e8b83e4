# frozen_string_literal: true

require_relative "log_file"

module CreatureCore
  module CLI
    # The logs that a command line names: folders opened up, one player's chosen, and all in order of time.
    class LogSet
      IN_FOLDER = /\.xml(?:\.gz)?\z/in

      # A pipe can be read only once, so its `file` is nil.
      Source = Struct.new(:path, :file)

      # `notes` are for the user.
      attr_reader :sources, :notes

      # `game` and `character` choose among several players' logs.
      def initialize(operands, game: nil, character: nil)
        @from_folder = operands.any? { |path| File.directory?(path) }
        @sources = sources_of(operands)
        @notes = []
        keep("of #{Text.utf8(character)}") { |player| player.name&.casecmp?(character) } if character
        keep("from #{game.name}") { |player| [nil, game].include?(player.game) } if game && players
        put_in_order
        note_plain_text unless sources.one?
      end

      def from_folder? = @from_folder

      # A phrase that lists the players, if there are several.
      def players = Feed::Player.several(files.map(&:player))

      # nil if that cannot be known ahead.
      def last_time
        files.reverse.find(&:time)&.last_time if sources.all?(&:file)
      end

      private

      def files = sources.filter_map(&:file)

      def sources_of(operands)
        paths = operands.flat_map { |path| File.directory?(path) ? logs_in(path) : path }
        paths.each { |path| Logs.check_file(path) unless path == "-" }
        paths.map { |path| Source.new(path, (LogFile.new(path) if path != "-" && File.file?(path))) }
      end

      def logs_in(folder)
        paths = Dir.glob("**/*", base: folder).select { IN_FOLDER.match?(_1.b) }.map { File.join(folder, _1) }
        paths.select! { |path| File.file?(path) }
        paths.empty? ? raise(Error, "#{Logs.name_of(folder)}: has no .xml or .xml.gz file; logxml writes those") : paths
      end

      def keep(which)
        known = files.map { _1.player.to_s }.uniq.sort.join(", ")
        @sources, others = sources.partition { |source| source.file && yield(source.file.player) }
        raise Error, "no log is known to be #{which}#{"; these are of #{known}" unless known.empty?}" if sources.empty?

        notes << "Left out #{others.size} of the logs, as not known to be #{which}." if others.any?
      end

      # Among others, a plain log would add nothing, and nobody would know.
      def note_plain_text
        plain = files.reject { |file| file.reader.tagged? || IN_FOLDER.match?(file.path.b) }
        plain.each { |file| notes << "#{Logs.name_of(file.path)} is plain text, and adds nothing." }
      end

      # One with no time stays behind the one that was named before it.
      def put_in_order
        time = 0
        @sources = sources.sort_by.with_index do |source, position|
          time = source.file&.time || time
          [time, position]
        end
      end
    end
  end
end
