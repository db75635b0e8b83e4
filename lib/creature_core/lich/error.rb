# frozen_string_literal: true

module CreatureCore
  # A problem that the user can mend. Its message is one line, fit to show as it is.
  class Error < StandardError
    # Any exception, in one line.
    def self.summary(error) = "#{error.message.lines.first&.strip} (#{error.class})"
  end

  # The C extension is missing, is not for this Ruby, or has been ruled out.
  class ExtensionError < Error; end
end
