# frozen_string_literal: true

require_relative "api"

module CreatureCore
  # What requiring creature_core/gemstone or creature_core/dragonrealms does. In a Lich that has its own code
  # for that game, it is a takeover of that code. Anywhere else the gem defines its own classes.
  module GameEntry
    class << self
      def start(game)
        return CreatureCore.start([game], in_lich: false) if CreatureCore.standalone?

        lich = surrounding_lich(game)
        file = lich&.creature_file(game)
        return Takeover.start if file && lich_will_load?(file, game)

        # A script in one game must not bring in the other's classes, which would change Lich's parser.
        require file if file && (game.requiring_file || !Surroundings.lich_module_loaded?)
        game.loaded? || Surroundings.lich_module_loaded? ? Takeover.start : define_own_classes(game, lich)
      end

      private

      # LICH_DIR and LIB_DIR do not count, since programs outside Lich set them to find the bestiary.
      def surrounding_lich(game)
        parser_file = Object.const_source_location(LichAPI::PARSER)&.first if Surroundings.parser_loaded?
        libs = [game.requiring_file, parser_file].compact.map { |file| File.expand_path("../..", file) }
        libs << File.expand_path("../lib", $PROGRAM_NAME) if Surroundings.lich_program?
        libs.map { |lib| Takeover::Layout.new(lib) }.find(&:lich?)
      end

      # Lich is in the middle of that file, or has hardly started.
      def lich_will_load?(file, game)
        caller_locations(1).filter_map(&:absolute_path).any? { |path| File.identical?(path, file) } ||
          !(game.requiring_file || Surroundings.parser_loaded?)
      end

      def define_own_classes(game, lich)
        CreatureCore.start([game], in_lich: false)
        return unless CreatureCore.standalone?

        release = Standalone::Release.new(Game.constant("LICH_VERSION") || lich&.version)
        CreatureCore.rules = release.rules
        release.warning&.then { |warning| Takeover.tell_player(warning) }
      end
    end
  end
end
