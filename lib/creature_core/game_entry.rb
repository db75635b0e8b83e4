# frozen_string_literal: true

require_relative "api"

module CreatureCore
  # What requiring creature_core/gemstone or creature_core/dragonrealms does. If Lich's creature code is there, the gem
  # takes it over, as soon as Lich has loaded it. Otherwise the gem defines its own classes.
  module GameEntry
    class << self
      def start(game)
        return CreatureCore.start([game], in_lich: false) if CreatureCore.standalone?

        lich = surrounding_lich(game)
        lichs_code = game.loaded? || Surroundings.lich_module_loaded? || lich&.creature_file(game)
        lichs_code ? Takeover.start : define_own_classes(game, lich)
      end

      private

      # LICH_DIR and LIB_DIR do not count, since programs outside Lich set them to find the bestiary.
      def surrounding_lich(game)
        callers = caller_locations(1).filter_map(&:absolute_path)
        creature_file = callers.find { |path| path.end_with?("/#{game.folder}/creature.rb") }
        libs = [creature_file, Surroundings.parser_file].compact.map { |file| File.expand_path("../..", file) }
        libs << File.expand_path("../lib", $PROGRAM_NAME) if Surroundings.lich_program?
        libs.map { |lib| Takeover::Layout.new(lib) }.find(&:lich?)
      end

      def define_own_classes(game, lich)
        CreatureCore.start([game], in_lich: false)
        return unless CreatureCore.standalone?

        release = Standalone::Release.new(Game.constant("LICH_VERSION") || lich&.version)
        CreatureCore.rules = release.rules
        warning = release.warning
        Takeover.tell_player(warning) if warning
      end
    end
  end
end
