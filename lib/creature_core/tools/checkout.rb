# frozen_string_literal: true

require_relative "../lich/error"
require_relative "../lich/takeover/layout"
require_relative "../lich/takeover/lich_file"
require_relative "../lich/takeover/recognition"

module CreatureCore
  # A Lich on disk, read without running any of it.
  class Checkout
    SHARED_FILES = %w[common/creature/creature_base.rb common/creature/creature_facade.rb common/xmlparser.rb].freeze

    attr_reader :folder, :lib

    def initialize(folder)
      @folder = folder
      @lib = File.join(folder, "lib")
      @layout = Takeover::Layout.new(@lib)
      raise Error, "#{folder} is not a Lich folder: it has no lib/common/xmlparser.rb" unless @layout.lich?
    end

    def version = @layout.version

    # Those that it has its own creature code for.
    def games = @games ||= Game::ALL.select { |game| @layout.creature_file(game) }

    # The files that have those games' creature code, and the parser.
    def paths(games)
      shared = SHARED_FILES.map { |name| @layout.path(name) }.select { |path| File.file?(path) }
      shared + games.filter_map { |game| @layout.creature_file(game) }
    end

    def recognition(games)
      names = LichAPI::Catalog.method_names_by_module
      Takeover::Recognition.new(paths(games).map { |path| Takeover::LichFile.new(path, names) }, games)
    end
  end
end
