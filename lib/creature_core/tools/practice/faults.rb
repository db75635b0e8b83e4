# frozen_string_literal: true

module CreatureCore
  module Practice
    # The exceptions in a sandboxed Lich. It shows a script's to the player, and its parser's only in its debug log.
    class Faults
      # Lich also says "error" of things that it shrugs off. Only an exception has a backtrace under it.
      FRAME = /^\s*(\S.*:\d+):in [`']/
      COMPLAINT = /\A--- /
      ENTRY = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d: /

      # Other errors there, such as an online call that was refused, are no fault of the script's.
      IN_PARSER = /process_server_string|XMLParser|(?:xml|dr)parser\.rb/

      def initialize(home)
        @home = home
        @read = Hash.new(0)
        @logged = Hash.new(0)
      end

      # Takes each line that the player sees.
      def see(text)
        @raised ||= @complained && FRAME.match?(text)
        @complained = text.match?(/error|exception|hook/i) if COMPLAINT.match?(text)
      end

      # A line for each of the parser's errors that has not come up before.
      def news
        errors = unread.split(ENTRY).grep(FRAME).grep(IN_PARSER)
        lines = errors.map { |entry| "#{entry[/.*/].to_s.strip} (#{File.basename(entry[FRAME, 1].to_s)})" }
        lines.select { |line| (@logged[line] += 1) == 1 }
      end

      # A phrase, or nil if all is well.
      def problem
        return "the script raised an error" if @raised

        count = @logged.values.sum
        "Lich's parser raised #{count == 1 ? "an error" : "#{count} errors"}" if count.positive?
      end

      private

      def unread
        Dir.glob("temp/debug*", base: @home).map do |name|
          bytes = File.binread(File.join(@home, name), nil, @read[name])
          @read[name] += bytes.bytesize
          Text.utf8(bytes)
        end.join
      end
    end
  end
end
