# frozen_string_literal: true

require_relative "script_command"

module CreatureCore
  module CLI
    # Takes the gem's script out of a Lich.
    class Uninstall < ScriptCommand
      USAGE = "uninstall [options] [LICH_DIR]\n\nWith no folder, it uses the one in the LICH_DIR environment variable."

      private

      def act_on(target)
        return @console.say(Text.printable("There is nothing to remove at #{target}")) unless File.exist?(target)

        File.delete(target)
        @console.say(Text.printable("Removed #{target}"))
        @console.say("In the game, type: ;autostart remove --global creature_core")
        @console.say("To remove the gem too, close Lich and run: gem uninstall --all --executables creature_core")
      end
    end
  end
end
