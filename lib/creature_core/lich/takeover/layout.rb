# frozen_string_literal: true

module CreatureCore
  module Takeover
    # Which files a Lich's lib folder has.
    class Layout
      def initialize(lib)
        @lib = lib
      end

      def path(name) = File.join(@lib, name)

      def lich? = File.file?(path("common/xmlparser.rb"))

      def version
        File.binread(path("version.rb"))[/LICH_VERSION\s*=\s*['"]([\w.-]+)/, 1] if File.file?(path("version.rb"))
      end

      # That game's creature.rb, or nil if Lich has dropped its code and left only a `require` of the gem there.
      def creature_file(game)
        file = path("#{game.folder}/creature.rb")
        return unless File.file?(file)

        text = File.binread(file)
        file if text.match?(/^\s*class CreatureInstance\b/) || !text.include?("creature_core/")
      end
    end
  end
end
