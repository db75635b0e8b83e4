# frozen_string_literal: true

require_relative "../lich/error"

module CreatureCore
  # The command line was wrong, as opposed to something that it names.
  class UsageError < Error; end
end
