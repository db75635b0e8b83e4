# frozen_string_literal: true

require "ox"
require "stringio"

require_relative "../feed"
require_relative "../log_reader"
require_relative "../login"
require_relative "clock"
require_relative "stand_ins"
require_relative "survey"

module CreatureCore
  module Verify
    # Gives one game's logs to Lich's parser, and surveys the creatures at every prompt.
    class Playback
      LINES_BETWEEN_PROGRESS = 200

      # More than one assess has. In a log that never clears them, the parser's list only grows.
      MOST_ROWS = 40

      # All of a line that may be shown: a tag, a room's list or a creature's assess row. The rest may be private.
      CREATURE_TEXT = %r{<crtrStatus\ [^<>]*>
                        |<comp\w+\ id=.room\ objs.>.*?(?=</comp|<prompt|<p\w+Stream|$)
                        |<pushStream\ id=.assess.\s*/><d\ cmd=.look\ \#\d.*?(?=<prompt|<p\w+Stream|$)}x

      # The job has the sizes of its `logs` by path, or the `text` of a recording.
      def initialize(job)
        @job = job
        @game = Game.find(job.fetch(:game))
        @clock = Clock.new(Time.at(0), in_c: job[:gem])
        @survey = Survey.new(@game)
        @errors = 0
        @parser = start_parser
        parse(Login.settings(@game)) # a log may start after the login
      end

      # Returns facts about the run.
      def run
        text = @job[:text]
        read(StringIO.new(text), "the recording", text.bytesize) if text
        @job[:logs]&.each do |path, size|
          File.open(path, "rb") { |file| read(file, Text.printable(File.basename(path)), size) }
        end
        @survey.take_stats
        { creatures: @survey.creatures?, errors: @errors }
      rescue Error, SystemCallError => e
        { problem: Text.without_folders(e.message) }
      end

      private

      def start_parser
        [Game.constant("Lich::Common"), Game.constant(@game.namespace)].each { |scope| Object.include(scope) }
        parser = Object.const_set(:XMLData, Game.constant(LichAPI::PARSER).new.extend(StandIns::Silent))
        # It sleeps after each error, and does sums with the other two.
        %i[sleep noded_pulse unnoded_pulse].each { |name| parser.define_singleton_method(name) { |*| 0 } }
        StandIns.list_targets { Array(parser.current_target_ids) }
        StandIns.hear_errors { |error| raised(error) }
        parser
      end

      # Lich may still be writing the log, and both sides must stop at the same byte.
      def read(io, name, size)
        reader = LogReader.new do |line, number|
          line = line.byteslice(0, line.bytesize + size - io.pos).to_s
          next if line.empty?

          Transcript.progress("#{name}: #{io.pos * 100 / size}%") if (number % LINES_BETWEEN_PROGRESS).zero?
          take(line, "line #{number} of #{name}")
        end
        reader.read(io, name)
        reader.finish
        Transcript.place("the end of #{name}")
        survey
      end

      def take(line, place)
        Transcript.place(place)
        line.scan(CREATURE_TEXT) { |text| Transcript.detail(Text.printable(text)) }
        time = Feed::Detection.time(line)
        @clock.now = Time.at(time) if time
        parse(Login.ignored_in(line))
        survey if time
      end

      def survey
        @survey.take
        Array(@parser.assess).last(MOST_ROWS).each { |row| Transcript.answer("XMLData.assess #{Describe.call(row)}") }
      end

      def parse(line)
        @parser.sax_parse_errors&.clear
        Ox.sax_parse(@parser, "#{line.chomp}\r\n".b, Feed::Token::OPTIONS)
      rescue StandardError, SystemStackError => e
        raised(e)
      end

      # Not its message, which may quote the line.
      def raised(error)
        @errors += 1
        Transcript.answer("the parser raised #{error.class}")
      end
    end
  end
end
