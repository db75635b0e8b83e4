# frozen_string_literal: true

require_relative "../../lich/bestiary/template_files"

module CreatureCore
  module Standalone
    autoload :Literal, File.expand_path("literal", __dir__)

    # Template files that are parsed and never run.
    class LiteralFiles < Bestiary::TemplateFiles
      def self.default_folder
        lich = ENV.fetch("LICH_DIR", "")
        lib = Object.const_defined?(:LIB_DIR) ? Object.const_get(:LIB_DIR) : (File.join(lich, "lib") unless lich.empty?)
        File.join(lib, "gemstone", "creatures") if lib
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
