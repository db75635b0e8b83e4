# frozen_string_literal: true

require_relative "../../lich/bestiary/template_files"

module CreatureCore
  module Bestiary
    # A Shelf whose files are found and run just as Lich's load_all would.
    class LichsShelf < Shelf
      # Whether it has files, and each is only literals and has a name. Nobody can tell when such a file is run.
      def all_plain? = @names.any? && @names.values.all?

      private

      def files_in(folder) = Dir[File.join(folder, "*.rb")]

      def read(file) = File.read(file)

      def data_in(file) = @template_class.__send__(:load_template_data, @texts.fetch(file), file)
    end
  end
end
