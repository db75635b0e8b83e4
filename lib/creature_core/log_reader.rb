# frozen_string_literal: true

require_relative "error"
require_relative "log_reader/decoder"

module CreatureCore
  # The game's lines from a log as players save them, in constant memory.
  class LogReader
    LONGEST_LINE = 1 << 20

    # What the logxml script may add: "2026-10-15 21:04:05 CDT: " and its record of what the player typed.
    TIMESTAMP = /\A[^<>\n]{0,30}?\d:\d\d[^<>\n]{0,24}?: /
    TYPED = "<!-- CLIENT -->"
    TAG = %r{</?[A-Za-z]\w*(?:/?>| \w+=)}

    attr_reader :lines_read

    def initialize(io, name)
      @name = name
      @decoder = Decoder.new(io, name)
      @lines_read = 0
      @tagged = false
    end

    # As stored, so before any decompression.
    def bytes_read = @decoder.bytes_read

    def cut_short? = @decoder.cut_short?

    # Whether any line so far has had XML in it.
    def tagged? = @tagged

    # Yields binary Strings.
    def each_line(&)
      # @type var partial: String?
      partial = nil
      @decoder.each_chunk do |chunk|
        chunk.each_line do |line|
          line = partial << line if partial
          refuse_long_line if line.bytesize > LONGEST_LINE
          partial = line.end_with?("\n") ? take(line, &) : line
        end
      end
      take(partial, &) if partial
    end

    private

    def take(line)
      @lines_read += 1
      line = line.sub(TIMESTAMP, "") if !line.start_with?("<") && line.include?(": ")
      return if line.start_with?(TYPED)

      @tagged ||= TAG.match?(line)
      yield line
      nil
    end

    def refuse_long_line
      raise Error, "#{@name}: line #{@lines_read + 1} is longer than the limit of 1 MiB; is this a Lich XML log?"
    end
  end
end
