# frozen_string_literal: true

module CreatureCore
  module Takeover
    # Which files a Lich's lib folder has.
    class Layout
      # A Lich may give the first name to a few lines that require the gem, and keep its code under the second.
      CREATURE_FILES = %w[creature.rb creature_in_ruby.rb].freeze

      def initialize(lib)
        @lib = lib
      end

      def path(name) = File.join(@lib, name)

      def lich? = File.file?(path("common/xmlparser.rb"))

      def version
        File.binread(path("version.rb"))[/LICH_VERSION\s*=\s*['"]([\w.-]+)/, 1] if File.file?(path("version.rb"))
      end

      # The file with Lich's own code for that game's creatures, or nil if Lich has dropped it.
      def creature_file(game)
        names = Dir.glob("creature*.rb", base: path(game.folder)).sort
        names.map { |name| path("#{game.folder}/#{name}") }.find { |file| lichs_code?(file) }
      end

      private

      def lichs_code?(file)
        text = File.binread(file)
        text.match?(/^\s*class CreatureInstance\b/) ||
          (CREATURE_FILES.include?(File.basename(file)) && !text.include?("creature_core/"))
      end
    end
  end
end
