# frozen_string_literal: true

module Breaks
  # One small change to a source file: `bytes` is the range of the file that `replacement` takes the place of.
  Break = Struct.new(:path, :kind, :bytes, :replacement) do
    def c? = path.start_with?("ext/")

    def apply(source) = source.b.tap { |copy| copy[bytes] = replacement.b }

    def line = File.binread(path, bytes.begin).count("\n") + 1

    def to_s = "#{path}:#{line} #{kind}: #{excerpt(File.binread(path)[bytes])} => #{excerpt(replacement)}"

    private

    def excerpt(code) = "`#{code.split.join(" ").sub(/\A(.{70}).+/, '\1...')}`"
  end
end
