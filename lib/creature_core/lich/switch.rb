# frozen_string_literal: true

require_relative "patching/change_hooks"
require_relative "patching/patch_lock"
require_relative "takeover"

module CreatureCore
  # The player's switch. `CreatureCore.disable` only gives Lich its methods back, and this stops every listener too.
  module Switch
    OFF = "the gem was turned off with ;creature_core off"

    class << self
      def off? = @off || false

      # The block stops the listeners.
      def turn_off
        PatchLock.change do
          @off = true
          Moves.stop unless CreatureCore.autoload?(:Moves)
          yield
          Takeover.disable(OFF)
          ChangeHooks.mute(except: :originals)
        end
      end

      # Whether anything is native afterwards.
      def turn_on
        PatchLock.change do
          @off = false
          ChangeHooks.unmute
          Takeover.enable
        end
      end
    end
  end
end
