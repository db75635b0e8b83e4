# frozen_string_literal: true

require_relative "../../lich/bestiary/template_files"

module CreatureCore
  module Standalone
    # Template files that are parsed and never run.
    class LiteralFiles < Bestiary::TemplateFiles
      def self.default_folder
        return File.join(Object.const_get(:LIB_DIR), "gemstone/creatures") if Object.const_defined?(:LIB_DIR)

        lich = ENV.fetch("LICH_DIR", "")
        File.join(lich, "lib/gemstone/creatures") unless lich.empty?
      end

      private

      def files_in(folder) = Dir.glob("*.rb", base: folder).map { |name| File.join(folder, name) }
      def read(file) = File.read(file, mode: "r:BOM|UTF-8")

      def data_in(file)
        data = Literal.parse(@texts.fetch(file))
        data.is_a?(Hash) ? data : raise(Error, "Template must return a Hash, got #{data.class}")
      end
    end
  end
end
