# frozen_string_literal: true

require_relative "../log_reader"

module CreatureCore
  module CLI
    # What is wrong with a log that a command has been given. Each check raises Error.
    module Logs
      class << self
        def name_of(path) = path == "-" ? "standard input" : Text.utf8(path)

        def check_file(path)
          raise Error, "#{name_of(path)}: no such file" unless File.exist?(path)
          raise Error, "#{name_of(path)}: is a folder, not a log" if File.directory?(path)
          raise Error, "#{name_of(path)}: permission denied" unless File.readable?(path)
        end

        # `reader` has read them.
        def check_contents(paths, reader, game)
          name = paths.first(3).map { |path| name_of(path) }.join(", ") + (paths.size > 3 ? " and the rest" : "")
          raise Error, "#{name}: it is empty" if reader.lines_read.zero?
          raise Error, "#{name}: it is plain text with no XML tags; use a log from Lich's logxml" unless reader.tagged?
          raise Error, "#{name}: cannot tell which game it is from; add --game gs or --game dr" unless game
        end
      end
    end
  end
end
