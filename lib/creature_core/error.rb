# frozen_string_literal: true

module CreatureCore
  # A problem that the user can mend. Its message is one line, fit to show as it is.
  class Error < StandardError; end

  # The C extension is missing, or is not for this Ruby.
  class ExtensionError < Error; end
end
