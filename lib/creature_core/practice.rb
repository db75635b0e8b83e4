# frozen_string_literal: true

require_relative "api"

# Provides the practice hunt.
module CreatureCore
  autoload :Practice, File.expand_path("tools/practice", __dir__)
end
