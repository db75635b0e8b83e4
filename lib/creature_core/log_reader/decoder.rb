# frozen_string_literal: true

require "zlib"

module CreatureCore
  class LogReader
    # Undoes gzip, UTF-16, a byte-order mark and bare carriage returns, a chunk at a time.
    class Decoder
      CHUNK = 1 << 16
      GZIP = "\x1F\x8B".b
      UTF8_MARK = "\xEF\xBB\xBF".b

      # Without a mark, UTF-16 shows by the zero in every other byte.
      UTF16 = { "UTF-16LE" => /\A(?:\xFF\xFE|[^\0]\0[^\0]\0)/n, "UTF-16BE" => /\A(?:\xFE\xFF|\0[^\0]\0[^\0])/n }.freeze

      # The name of the UTF-16 that these bytes open in, or nil.
      def self.utf16_of(bytes) = UTF16.find { |_, opening| opening.match?(bytes) }&.first

      attr_reader :bytes_read

      def initialize(io, name)
        @io = io.binmode
        @name = name
        @bytes_read = 0
      end

      def cut_short? = @cut_short || false

      def each_chunk
        each_unzipped do |chunk|
          first = !@started
          @started = true
          chunk = transcode(chunk, first)
          @bare_returns = chunk.match?(/\r[^\n]/n) && !chunk.include?("\n") if first
          yield @bare_returns ? chunk.tr("\r", "\n") : chunk
        end
      end

      private

      def read
        @io.readpartial(CHUNK).tap { |chunk| @bytes_read += chunk.bytesize }
      rescue EOFError
        nil
      end

      # A pipe can deliver fewer bytes than it takes to tell a format.
      def read_opening
        opening = String.new
        while opening.bytesize < 4 && (more = read)
          opening << more
        end
        opening
      end

      def each_unzipped(&)
        chunk = read_opening
        zipped = chunk.start_with?(GZIP)
        while chunk
          zipped ? inflate(chunk, &) : yield(chunk)
          chunk = read
        end
        finish_inflating(&) if @inflater
      rescue Zlib::Error => e
        raise Error, "#{@name}: the gzip data is damaged (#{e.message})"
      end

      # Appending to a .gz file starts a new member.
      def inflate(chunk)
        until chunk.empty?
          @inflater ||= Zlib::Inflate.new(Zlib::MAX_WBITS + 16)
          before = @inflater.total_in
          @inflater.inflate(chunk) { |part| yield part.b }
          return unless @inflater.finished?

          chunk = chunk.byteslice((@inflater.total_in - before)..)
          @inflater.close
          @inflater = nil
        end
      end

      def finish_inflating
        @cut_short = true
        yield @inflater.flush_next_out.b
        @inflater.reset
      end

      def transcode(chunk, first)
        if first && (encoding = Decoder.utf16_of(chunk))
          @converter = Encoding::Converter.new(encoding, "UTF-8", invalid: :replace)
        end
        chunk = @converter.convert(chunk).b if @converter
        first ? chunk.delete_prefix(UTF8_MARK) : chunk
      end
    end
  end
end
