# frozen_string_literal: true

require_relative "../feed"
require_relative "../log_reader"
require_relative "logs"

module CreatureCore
  module CLI
    # A log on disk, and what its first lines say of it.
    class LogFile
      # Where logxml puts a character's logs. Only the first file of an evening has the login.
      FOLDER = %r{(?:\A|/)((GS|DR)\w{0,4})-([A-Z][a-z]+)(?:/\d+){0,2}/[^/]+\z}n

      # A login's last line comes within this many.
      LOGIN_LINES = 1000

      # `time` is the first prompt's, or nil. `reader` has read no more than it takes to tell these.
      attr_reader :path, :time, :reader

      def initialize(path, game = nil)
        @path = path
        @game = game
        @login = Feed::Player.new
        instance, code, name = FOLDER.match(File.expand_path(path).b)&.captures
        @folder = Feed::Player.new(code && Game.find(code.downcase), instance, name)
        @reader = read { |line, number| throw :told if glance(line) && told?(number) }
      end

      def player = Feed::Player.new(game, @login.instance || @folder.instance, @login.name || @folder.name)

      def game = @game || @folder.game

      def likely_game = game || @hint

      # It reads the whole file.
      def last_time
        last = time
        read { |line| last = Feed::Detection.time(line) || last }
        last
      end

      private

      # Returns the first time, once there is one.
      def glance(line)
        @game ||= Feed::Detection.from_login(line) || Feed::Detection.from_creatures(line)
        @hint ||= Feed::Detection.from_assess(line) unless game
        @login = @login.after(line, @game) if !@login.name && Feed::Detection.login?(line)
        @time ||= Feed::Detection.time(line)
        time
      end

      def told?(lines) = game && (@login.name || @folder.name || lines > LOGIN_LINES)

      def read(&)
        reader = LogReader.new(&)
        catch(:told) do
          File.open(path, "rb") { |file| reader.read(file, Logs.name_of(path)) }
          reader.finish
        end
        reader
      end
    end
  end
end
