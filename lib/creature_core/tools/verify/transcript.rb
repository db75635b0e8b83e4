# frozen_string_literal: true

require "json"

module CreatureCore
  module Verify
    # What a child process prints. Each line with none of these marks is an answer.
    module Transcript
      PLACE = "@ "
      DETAIL = "> "
      PROGRESS = "% "
      FACTS = "! "
      MARKS = [PLACE, DETAIL, PROGRESS, FACTS].freeze

      class << self
        def answer?(line) = !line.start_with?(*MARKS)

        def answer(text) = $stdout.write("#{text}\n")

        # The call or the line of the log that the next answers are to.
        def place(text) = answer("#{PLACE}#{text}")

        # Something that happened at that place.
        def detail(text) = answer("#{DETAIL}#{text}")

        def progress(text)
          answer("#{PROGRESS}#{text}")
          $stdout.flush
        end

        # These open and close a transcript, and are not compared.
        def facts(facts)
          answer("#{FACTS}#{JSON.generate(facts)}")
          $stdout.flush
        end
      end
    end
  end
end
