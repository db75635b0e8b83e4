# frozen_string_literal: true

module CreatureCore
  VERSION = "0.3.0"
end
