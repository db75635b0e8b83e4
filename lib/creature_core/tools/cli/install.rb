# frozen_string_literal: true

require "fileutils"

require_relative "script_command"

module CreatureCore
  module CLI
    # Copies the gem's script into a Lich.
    class Install < ScriptCommand
      USAGE = "install [options] [LICH_DIR]\n\nWith no folder, it uses the one in the LICH_DIR environment variable."

      private

      def act_on(target)
        write(target)
        @console.say(Text.printable("Installed #{target}"))
        @console.say("In the game, turn it on for every login with: ;autostart add --global creature_core")
      end

      def write(target)
        FileUtils.mkdir_p(File.dirname(target))
        draft = "#{target}.#{Process.pid}.tmp"
        File.binwrite(draft, File.binread(SCRIPT))
        File.rename(draft, target)
      ensure
        FileUtils.rm_f(draft) if draft
      end
    end
  end
end
