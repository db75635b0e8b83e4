# frozen_string_literal: true

require_relative "../lich/error"
require_relative "../lich/takeover/layout"
require_relative "../lich/takeover/lich_file"
require_relative "../lich/takeover/recognition"

module CreatureCore
  module Takeover
    # A Lich on disk, read without running any of it.
    class Checkout
      SHARED_FILES = %w[common/creature/creature_base.rb common/creature/creature_facade.rb common/xmlparser.rb].freeze

      attr_reader :folder, :lib

      def initialize(folder)
        @folder = folder
        @lib = File.join(folder, "lib")
        @layout = Layout.new(@lib)
        raise Error, "#{folder} is not a Lich folder: it has no lib/common/xmlparser.rb" unless @layout.lich?
      end

      def version = @layout.version

      # False for a Lich that has dropped that game's creature code, and requires the gem's classes instead.
      def own_code?(game) = !@layout.creature_file(game).nil?

      # The files that have those games' creature code, and the parser.
      def paths(games)
        shared = SHARED_FILES.map { |name| @layout.path(name) }.select { |path| File.file?(path) }
        shared + games.filter_map { |game| @layout.creature_file(game) }
      end

      def recognition(games)
        names = LichAPI::Catalog.method_names_by_module
        Recognition.new(paths(games).map { |path| LichFile.new(path, names) }, games)
      end
    end
  end
end
