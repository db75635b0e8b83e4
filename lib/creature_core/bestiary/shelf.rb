# frozen_string_literal: true

module CreatureCore
  # Reading and exporting GemStone's creature templates.
  module Bestiary
    autoload :Literal, File.expand_path("literal", __dir__)

    # A folder of template files, each parsed no more than once and only when it is needed.
    class Shelf
      # The opening of a file laid out as Lich's are, up to a name in ASCII that needs no unescaping.
      PLAIN_NAME = /\A\{\s*(?:schema_version: \d+,\s*)?name: "(?= *[!-~&&[^"]])([ -~&&[^"\\#]]+)",/

      def self.default_folder
        lich = ENV.fetch("LICH_DIR", "")
        lib = Object.const_defined?(:LIB_DIR) ? Object.const_get(:LIB_DIR) : (File.join(lich, "lib") unless lich.empty?)
        File.join(lib, "gemstone", "creatures") if lib
      end

      def initialize(folder, template_class)
        @folder = folder
        @files = list - ["_creature_template.rb"]
        @template_class = template_class
        @entries = {}
      end

      def empty? = @files.empty?

      # Of several files with one key, the last wins.
      def find(key)
        @files_by_key ||= @files.group_by { |file| likely_key(file) }.except(nil)
        @files_by_key[key]&.reverse_each do |file|
          found_key, template = entry(file)
          return template if found_key == key
        end
        nil
      end

      # The templates by key, and how many files gave one. Yields a line for each problem.
      def read_all(earlier)
        found = {}
        @files.each do |file|
          key, result = entry(file)
          next yield("error loading template #{name_of(file)}: #{result}") unless key

          yield collision(file, key) if found.key?(key) || earlier.key?(key)
          found[key] = result
        end
        [found, @entries.values.count(&:first)]
      end

      private

      def name_of(file) = File.basename(file, ".rb").tr("_", " ")

      def list = Dir.glob("*.rb", base: @folder)

      def data_in(file)
        data = Literal.parse(File.read(File.join(@folder, file), mode: "r:BOM|UTF-8"))
        data.is_a?(Hash) ? data : raise(Error, "Template must return a Hash, got #{data.class}")
      end

      def likely_key(file)
        name = plain_name(File.binread(File.join(@folder, file)))
        name ? @template_class.fix_template_name(name) : entry(file).first
      rescue StandardError
        nil # `entry` has the same trouble, and reports it
      end

      # A second name, or code after the Hash, would have the last word.
      def plain_name(text)
        opening = PLAIN_NAME.match(text.byteslice(0, 200).to_s) or return
        opening[1] if !text.index("\n  name:", opening.to_s.size) && text.end_with?("}", "}\n", "}\r\n")
      ensure
        text.clear # or the process would grow by the whole folder
      end

      # [key, template], or [nil, what is wrong]. Two threads may both build one, and then both get the first.
      def entry(file) = @entries[file] || build(file).then { |built| @entries[file] ||= built }

      def build(file)
        data = data_in(file)
        data[:name] = name_of(file) if data[:name].to_s.strip.empty?
        [@template_class.fix_template_name(data[:name]), @template_class.new(data)]
      rescue StandardError, ScriptError => e
        [nil, e.message]
      end

      def collision(file, key)
        "warning: '#{name_of(file)}' collides with an already-loaded template on lookup key '#{key}' - " \
          "one will silently overwrite the other"
      end
    end
  end
end
