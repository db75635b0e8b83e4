# frozen_string_literal: true

module CreatureCore
  module Verify
    # A child process's end of Child#give. It comes before the child requires anything else.
    module Job
      def self.take
        $stdout.binmode
        load_path, job = Marshal.load($stdin.binmode.read) # rubocop:disable Security/MarshalLoad -- from our own parent
        $LOAD_PATH.unshift(*(load_path - $LOAD_PATH))
        job
      end
    end
  end
end
