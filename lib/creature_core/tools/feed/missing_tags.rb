# frozen_string_literal: true

module CreatureCore
  class Feed
    # Notices a stream that lists creatures and never tags one, as logs from before the games had tags do.
    class MissingTags
      LISTED = /(?:room objs|You also see).*<pushBold/
      RESULT = "no creature tags, so creatures may be missing, and nothing is known of statuses, health or deaths."

      def see(line)
        return if @tagged

        if line.include?("<crtrStatus") then @tagged = @tagged_ever = true
        elsif LISTED.match?(line) then @listed = true
        end
      end

      # Logs that are read as one may be of any age, so each login is judged alone.
      def start_again
        @lacked_before = lacking?
        @tagged = @listed = false
      end

      # A sentence, or nil.
      def note
        "#{@tagged_ever ? "Part of this log" : "This log"} has #{RESULT}" if lacking?
      end

      private

      def lacking? = @lacked_before || (@listed && !@tagged)
    end
  end
end
