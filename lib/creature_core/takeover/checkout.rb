# frozen_string_literal: true

require_relative "../error"
require_relative "lich_file"
require_relative "recognition"

module CreatureCore
  module Takeover
    # A Lich on disk, read without running any of it.
    class Checkout
      SHARED_FILES = %w[common/creature/creature_base.rb common/creature/creature_facade.rb common/xmlparser.rb].freeze

      attr_reader :folder

      def initialize(folder)
        @folder = folder
        return if File.file?(lib("common/xmlparser.rb"))

        raise Error, "#{folder} is not a Lich folder: it has no lib/common/xmlparser.rb"
      end

      def version
        File.binread(lib("version.rb"))[/LICH_VERSION\s*=\s*['"]([\w.-]+)/, 1] if File.file?(lib("version.rb"))
      end

      # False for a Lich that has dropped its creature files, and requires the gem's classes instead.
      def creature_module? = File.file?(lib(SHARED_FILES.first))

      def recognition(games)
        paths = [*SHARED_FILES, *games.map { |game| "#{game.folder}/creature.rb" }].map { |file| lib(file) }
        names = LichAPI::Catalog.method_names
        Recognition.new(paths.select { |path| File.file?(path) }.map { |path| LichFile.new(path, names) }, games)
      end

      private

      def lib(file) = File.join(folder, "lib", file)
    end
  end
end
