# frozen_string_literal: true

require "digest"
require "set"

require_relative "../../lich/error"
require_relative "../../lich/game"
require_relative "../../lich/takeover/layout"
require_relative "stand_ins"

module CreatureCore
  module Verify
    # Loads a Lich's parser and creature files, and none of what would log in, go online or write to its folder.
    module BareLich
      CORE_PATCHES = %w[hash matchdata nilclass numeric string].freeze
      FOLDERS = %w[LICH_DIR DATA_DIR TEMP_DIR LOG_DIR].freeze

      class << self
        # Returns CreatureCore.status as `units`, if the gem is to be on. Raises Error if there is nothing to compare.
        def start(job)
          load_files(job.fetch(:lib), job[:game] ? [Game.find(job[:game])] : Game::ALL)
          job[:gem] ? take_over : {}
        end

        private

        def load_files(lib, games)
          Object.const_set(:LIB_DIR, lib)
          FOLDERS.each { |name| Object.const_set(name, Dir.pwd) }
          StandIns.fill_gaps_in_lich
          paths(Takeover::Layout.new(lib), games).each { |path| require path }
        rescue Error
          raise
        rescue StandardError, ScriptError => e
          raise Error, "Lich's files did not load on their own (#{e.class}: #{e.message.lines.first&.strip})"
        end

        def paths(layout, games)
          patches = CORE_PATCHES.map { |name| layout.path("common/class_exts/#{name}.rb") }.select { File.file?(_1) }
          creatures = games.map do |game|
            layout.creature_file(game) or raise Error, "this Lich has no #{game.name} creature code to compare with"
          end
          [*patches, layout.path("common/xmlparser.rb"), *creatures]
        end

        def take_over
          require_relative "../../api"
          return { units: CreatureCore.status } if CreatureCore.enable

          reason = Takeover.obstacle || "the gem knows none of this Lich's creature methods"
          raise Error, "nothing was native, so there is nothing to compare: #{reason}"
        end
      end
    end
  end
end
