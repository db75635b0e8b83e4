# frozen_string_literal: true

require "zlib"

require_relative "../lich/error"

module CreatureCore
  # The game's lines from logs as players save them, in constant memory. Several logs read as one.
  class LogReader
    LONGEST_LINE = 1 << 20
    LINE_END = "\n".ord
    TAG_START = "<".ord
    GZIP = "\x1F\x8B".b

    # A crash can leave a run of zeros in a log, but never one between two characters.
    NOT_TEXT = /[^\0]\0[^\0]/n
    CLOCK = /:\d\d/

    # The logxml script can put the time before each line, in any format, with a colon after it.
    LOGXML_PREFIX = /\A[^<>\n]{0,30}?\d:\d\d[^<>\n]{0,48}?: /

    # Other clients write "21:04:05 ", "[9:04 PM] " or "2026-10-15T21:04:05.123Z | ".
    TIME_PREFIX = %r{\A[\[(]?[-/.\dT_\ ]{0,12}\d:\d\d[-+\d:.,A-Z\ ]{0,22}[\])]?(?:\ ?[|>])?[\ \t]}x

    # logxml's record of what the player typed.
    TYPED = "<!-- CLIENT -->"

    # Only the game's own, since plain text has words such as <target> too.
    TAG = %r{<(?:prompt|crtrStatus|component|compDef|nav|settingsInfo|app|style|a|d|\w+Stream|streamWindow|dropDownBox)
             \ +(?:time|exist|id|rm|client|instance|char|cmd)=["']|<(?:pushBold|nav)/>}x

    # `cut_short` counts the gzip files that end too soon.
    attr_reader :lines_read, :cut_short

    # The block gets each line, as a binary String, and its number.
    def initialize(&on_line)
      @on_line = on_line
      @lines_read = 0
      @cut_short = 0
      @tagged = false
    end

    # Whether any line so far has had XML in it.
    def tagged? = @tagged

    def read(io, name)
      @name = name
      @lines_before = @lines_read
      opening = io.binmode.read(GZIP.size) or return
      io.ungetbyte(opening)
      opening == GZIP ? read_gzip(io) : read_text(io)
    end

    # Gives the last line, if that has no line end.
    def finish
      take(@unfinished) if @unfinished
    end

    private

    def read_text(io)
      encoding = io.set_encoding_by_bom
      io.set_encoding(encoding, Encoding::UTF_8, invalid: :replace) if encoding
      io.each_line(LONGEST_LINE + 1) { |piece| add(piece) }
    end

    # Appending to a .gz file starts a new member.
    def read_gzip(io)
      until io.eof?
        member = Zlib::GzipReader.new(io, external_encoding: Encoding::BINARY)
        member.each_line(LONGEST_LINE + 1) { |piece| add(piece) }
        io.ungetbyte(member.unused)
        member.finish
        skip_padding(io)
      end
    rescue Zlib::Error => e
      ended_early = e.is_a?(Zlib::GzipFile::NoFooter) || e.message.match?(/unexpected end|footer is not found/)
      refuse("the gzip data is damaged (#{e.message})") unless ended_early
      @cut_short += 1
    end

    # Tapes, archives and a crash on Windows all leave zeros after a file.
    def skip_padding(io) = io.ungetbyte(io.each_byte.find(&:positive?))

    def add(piece)
      line = piece.force_encoding(Encoding::BINARY)
      line = @unfinished << line if @unfinished
      check_form(line) if @lines_read == @lines_before || line.bytesize > LONGEST_LINE
      line.getbyte(-1) == LINE_END ? take(line) : @unfinished = line
    end

    def take(line)
      @unfinished = nil
      @lines_read += 1
      line = without_prefix(line) unless line.getbyte(0) == TAG_START
      return if line.getbyte(1) == TYPED.getbyte(1) && line.start_with?(TYPED)

      @tagged ||= TAG.match?(line)
      @on_line.call(line, @lines_read)
    end

    def without_prefix(line)
      return line unless CLOCK.match?(line)

      (LOGXML_PREFIX.match(line) || TIME_PREFIX.match(line))&.post_match || line
    end

    def check_form(line)
      refuse("it is not text, or is UTF-16 with no byte-order mark; save it as UTF-8") if NOT_TEXT.match?(line)
      if !line.end_with?("\n") && line.match?(/\r[^\r]+\r/n)
        refuse("its lines end in bare carriage returns; save it with LF or CRLF")
      end
      return if line.bytesize <= LONGEST_LINE

      refuse("line #{@lines_read - @lines_before + 1} is longer than the limit of 1 MiB; is this a Lich XML log?")
    end

    def refuse(problem) = raise(Error, "#{@name}: #{problem}")
  end
end
