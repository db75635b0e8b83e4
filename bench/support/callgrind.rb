# frozen_string_literal: true

require "fileutils"

require_relative "worker"

# Counts the instructions that code takes, which no other load on the machine can change.
module Callgrind
  CALLS = 1000
  FOLDER = File.expand_path("../../tmp/callgrind", __dir__)

  class << self
    # Instructions for one run of each piece of code. The profile of the nth piece is left in FOLDER/name.(2n).
    def count(codes, name:, mode:, env: {})
      FileUtils.mkdir_p(FOLDER)
      tool = %W[valgrind -q --tool=callgrind --dump-before=getppid --callgrind-out-file=#{FOLDER}/#{name}]
      worker = Worker.new(mode, env:, under: tool)
      worker.run("Scene.build(5, false); nil")
      codes.each { |code| worker.run("Timing.between_marks(#{code.inspect}, #{CALLS})") }
      worker.close
      (1..codes.size).map { File.read("#{FOLDER}/#{name}.#{_1 * 2}")[/^(?:summary|totals): (\d+)/, 1].to_f / CALLS }
    end
  end
end
