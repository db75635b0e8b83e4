# frozen_string_literal: true

require "fileutils"

require_relative "command"

module CreatureCore
  module CLI
    # Copies the gem's script into a Lich.
    class Install < Command
      USAGE = "install LICH_DIR"
      SCRIPT = File.expand_path("../creature_core.lic", __dir__)

      # Every release's script has this line, so that a later one may replace it.
      MARK = "Installed by the creature_core gem"

      def call(operands)
        lich = lich_folder(operands)
        unless File.file?(File.join(lich, "lich.rbw")) || File.directory?(File.join(lich, "scripts"))
          raise Error, "#{lich} is not a Lich folder: it has no lich.rbw and no scripts folder"
        end

        target = File.join(lich, "scripts", "custom", File.basename(SCRIPT))
        raise Error, "#{target} is not this gem's; move it away and try again" if foreign?(target)

        write(target)
        @console.say(Text.printable("Installed #{target}"))
        @console.say("In the game, turn it on for every login with: ;autostart add --global creature_core")
      end

      private

      def foreign?(path)
        return true if File.symlink?(path)

        File.exist?(path) && !(File.file?(path) && File.binread(path).include?(MARK))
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
