# frozen_string_literal: true

require_relative "command"

module CreatureCore
  module CLI
    # What `install` and `uninstall` share: where the gem's script belongs, and whether a file there is the gem's.
    class ScriptCommand < Command
      SCRIPT = File.expand_path("../../creature_core.lic", __dir__)

      # Every release's script has this line, so that a later one may replace it.
      MARK = "Installed by the creature_core gem"

      def call(operands)
        target = File.join(scripts_folder(operands), "custom", File.basename(SCRIPT))
        raise Error, "#{target} is not this gem's, and has been left alone" if foreign?(target)

        act_on(target)
      end

      private

      def define_options(options)
        options.on("--scripts DIR", "the scripts folder, for a Lich that is started with --scripts")
      end

      def scripts_folder(operands)
        given = @options[:scripts] or return File.join(checked_lich(lich_folder(operands)), "scripts")
        raise UsageError, "give a Lich folder or --scripts, not both; put a name with spaces in quotes" if operands.any?

        File.directory?(given) ? given : raise(Error, "#{given}: no such folder")
      end

      def checked_lich(lich)
        return lich if File.file?(File.join(lich, "lich.rbw")) || File.directory?(File.join(lich, "scripts"))

        raise Error, "#{lich} is not a Lich folder: it has no lich.rbw and no scripts folder"
      end

      def foreign?(path)
        return true if File.symlink?(path)

        File.exist?(path) && !(File.file?(path) && File.binread(path).include?(MARK))
      end
    end
  end
end
