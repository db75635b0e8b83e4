# frozen_string_literal: true

require_relative "../lich/text"

module CreatureCore
  # Standard input, output and error. Colour and progress are for terminals only.
  class Console
    STYLES = { heading: 1, faint: 2, good: 32, warning: 33 }.freeze

    attr_reader :input, :output

    def initialize(input = $stdin, output = $stdout, errors = $stderr)
      @input = input
      @output = output
      @errors = errors
    end

    def say(text)
      clear_progress
      @output.puts(text)
    end

    def flush = @output.flush

    def note(text)
      clear_progress
      @errors.puts(Text.printable(text))
    end

    def complain(text) = note("creature_core: #{text}")

    # Whether a person is there to read notes that nothing asked for.
    def attended? = @errors.tty?

    def progress(text)
      return unless attended?

      @errors.print("\r#{Text.printable(text).ljust(@progress_width || 0)}")
      @progress_width = text.size
    end

    def paint(text, style)
      colour = style && @output.tty? && ENV.fetch("NO_COLOR", "").empty? && ENV["TERM"] != "dumb"
      colour ? "\e[#{STYLES.fetch(style)}m#{text}\e[0m" : text
    end

    # The block may give a style for each row's index.
    def table(headings, rows)
      cells = [headings, *rows].map { |row| row.map { |cell| Text.printable(Array(cell).join(", ")) } }
      widths = cells.transpose.map { |column| column.map(&:size).max }
      lines = cells.map { |row| row.zip(widths).map { |cell, width| cell.ljust(width) }.join("  ").rstrip }
      say(paint(lines.shift, :heading))
      lines.each_with_index { |line, index| say(paint(line, (yield index if block_given?))) }
    end

    private

    def clear_progress
      @errors.print("\r#{" " * @progress_width}\r") if @progress_width
      @progress_width = nil
    end
  end
end
