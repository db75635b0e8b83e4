# frozen_string_literal: true

module CreatureCore
  module Practice
    # The exceptions in a sandboxed Lich. It shows a script's to the player. Those of its parser, and of a thread that
    # a script started, are only in its debug log.
    class Faults
      # Lich also says "error" of things that it shrugs off. Only an exception has a backtrace under it.
      FRAME = /^\s*(\S.*:\d+):in [`']/
      COMPLAINT = /\A--- /
      ENTRY = /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d: |^(?=#<Thread:)/

      # Ruby writes where the thread was started, and then its error.
      DEAD_THREAD = /\A#<Thread:\S+ (.*:\d+) \w+> terminated with exception.*\n(.*)/
      UNFINISHED = /^#<Thread:.*\n?.*\z/

      # The player is shown an error in a `before_dying` block with no backtrace.
      AT_EXIT = /script\.rb:\d+:in .*(?:cleanup|at_exit)/

      # Other errors there, such as an online call that was refused, are no fault of the script's.
      IN_PARSER = /process_server_string|XMLParser|(?:xml|dr)parser\.rb/

      def initialize(home, lich_folder)
        @home = home
        @lichs_own = Text.utf8(File.join(lich_folder, ""))
        @unfinished = ""
        @read = Hash.new(0)
        @logged = Hash.new(0)
      end

      # Takes each line that the player sees.
      def see(text)
        @raised ||= @complained && FRAME.match?(text)
        @complained = text.match?(/error|exception|hook/i) if COMPLAINT.match?(text)
      end

      # A line for each error in the log that has not come up before.
      def news
        text = @unfinished + unread
        @unfinished = text.slice!(UNFINISHED) || ""
        @raised = true if AT_EXIT.match?(text)
        lines = text.split(ENTRY).filter_map { |entry| in_a_scripts_thread(entry) || in_the_parser(entry) }
        lines.select { |line| (@logged[line] += 1) == 1 }
      end

      # A phrase, or nil if all is well.
      def problem
        return "the script raised an error" if @raised

        count = @logged.values.sum
        "Lich's parser raised #{count == 1 ? "an error" : "#{count} errors"}" if count.positive?
      end

      private

      def in_a_scripts_thread(entry)
        start, error = DEAD_THREAD.match(entry)&.captures
        return if start.nil? || start.include?(@lichs_own)

        @raised = true
        "The thread started at #{File.basename(start)} raised: #{error.to_s.strip}"
      end

      def in_the_parser(entry)
        place = entry[FRAME, 1] if IN_PARSER.match?(entry)
        "Lich's parser raised: #{entry[/.*/].to_s.strip} (#{File.basename(place)})" if place
      end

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
