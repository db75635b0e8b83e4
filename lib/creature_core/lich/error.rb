# frozen_string_literal: true

module CreatureCore
  # A problem that the user can mend. Its message is one line, fit to show as it is.
  class Error < StandardError
    # Any exception, in one line.
    def self.summary(error) = "#{error.message.lines.first&.strip} (#{error.class})"
  end

  # The command line was wrong, as opposed to something that it names.
  class UsageError < Error; end

  # The C extension is missing, is not for this Ruby, or has been ruled out.
  class ExtensionError < Error; end
end
