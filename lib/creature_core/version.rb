# frozen_string_literal: true

module CreatureCore
  VERSION = "0.1.0"
end
