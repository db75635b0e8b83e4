# frozen_string_literal: true

module CreatureCore
  module Verify
    # A child process's end of Child#tell.
    module Job
      # It comes before the child requires anything else, so that it finds the same libraries as its parent.
      def self.take
        $stdout.binmode
        load_path, job = next_message
        $LOAD_PATH.unshift(*(load_path - $LOAD_PATH))
        job
      end

      def self.next_message = Marshal.load($stdin.binmode) # rubocop:disable Security/MarshalLoad -- from our own parent
    end
  end
end
