# frozen_string_literal: true

module CreatureCore
  VERSION = "0.2.0"
end
