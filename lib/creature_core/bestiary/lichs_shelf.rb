# frozen_string_literal: true

require_relative "shelf"

module CreatureCore
  module Bestiary
    # A Shelf whose files are found and run just as Lich's load_all would.
    class LichsShelf < Shelf
      private

      def list = Dir[File.join(@folder, "*.rb")].map { |path| File.basename(path) }

      def data_in(file)
        path = File.join(@folder, file)
        @template_class.__send__(:load_template_data, File.read(path), path)
      end
    end
  end
end
