# frozen_string_literal: true

require_relative "verify/check"

module CreatureCore
  # `;creature_core verify`. It works on the script's thread and in child processes, and leaves the gem as it is.
  module VerifyInGame
    PROGRAM = File.expand_path("verify/programs/check.rb", __dir__)
    MINUTES = 3
    MOST_MINUTES = 60
    USAGE = "use verify, or verify MINUTES for up to #{MOST_MINUTES} minutes".freeze
    MOST_BYTES = 4 << 20

    # Lich drops a script's oldest unread lines past this many. Its own limit is 400, which one burst can pass.
    WAITING_LINES = 20_000

    # It has children of its own to clear up after, and does so when it finds that nobody is reading.
    class Checker < Verify::Child
      def stop = close
    end

    class << self
      # Returns the lines to show.
      def run(given)
        minutes = Float(given || MINUTES, exception: false) || 0
        return [USAGE] unless minutes.positive? && minutes <= MOST_MINUTES
        return ["there is nothing to verify: #{obstacle}"] if obstacle

        text, full = record(Game.constant("Lich::Common::Script").current, minutes * 60)
        first, *rest = check(text)
        [full ? "#{first} The recording stopped at its limit of #{MOST_BYTES >> 20} MB." : first, *rest]
      end

      private

      def obstacle
        Surroundings.refusal || (Takeover::WAITING if Game.loaded.empty?)
      end

      # The text stays in memory, so not even a crash can leave private talk on the disk.
      def record(script, seconds)
        script.want_downstream = false
        script.downstream_buffer.max_size = WAITING_LINES
        script.clear
        script.want_downstream_xml = true
        gather(script, clock + seconds)
      ensure
        script.want_downstream_xml = false
        script.clear
      end

      # The text, and whether it reached the limit.
      def gather(script, finish)
        text = "".b
        loop do
          sleep 0.1
          script.clear.each do |line|
            return [text, true] if text.bytesize + line.bytesize >= MOST_BYTES

            text << line.b << "\n"
          end
          return [text, false] if clock >= finish
        end
      end

      def check(text)
        lib = File.expand_path("../..", Surroundings.parser_file.to_s)
        job = { lib:, hunts: [{ game: Game.loaded.first.code, text: }], calls: Verify::Check::CALLS }
        # Ruby flushes $stdout to start a process, and under --pipe Lich's has no such method.
        $stdout.define_singleton_method(:flush) { self } unless $stdout.respond_to?(:flush)
        Checker.open("the check", PROGRAM, job) { |checker| checker.next_facts.fetch(:lines) }
      rescue Error, SystemCallError => e
        [Text.without_folders(e.message)]
      ensure
        text.clear
      end

      def clock = Process.clock_gettime(Process::CLOCK_MONOTONIC)
    end
  end
end
