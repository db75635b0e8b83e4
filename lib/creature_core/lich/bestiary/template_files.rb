# frozen_string_literal: true

require_relative "../interrupts"

module CreatureCore
  # GemStone's creature templates, built one at a time.
  module Bestiary
    # A folder of template files. It reads them all at once, and builds each template only when that is needed.
    # The files are found and run just as Lich's load_all would.
    class TemplateFiles
      def initialize(folder, template_class)
        @template_class = template_class
        @entries = {}
        @texts = {}
        files_in(folder).each { @texts[_1.freeze] = text_of(_1) unless _1.end_with?("/_creature_template.rb") }
        @names = @texts.transform_values { |text| Native.template_name(text) }
      end

      # Whether there are files, and each is only literals and has a name. Nobody can tell when such a file is run.
      def all_plain? = @names.any? && @names.values.all?

      # Of several files with one key, the last wins.
      def find(key)
        @files_by_key ||= @names.keys.group_by { |file| key_of(file).freeze }.except(nil)
        @files_by_key[key]&.reverse_each do |file|
          found_key, template = entry(file)
          return template if found_key == key
        end
        nil
      end

      # The templates by key, and how many files gave one. Yields a line for each problem.
      def read_all(earlier)
        found = {}
        @texts.each_key do |file|
          key, result = entry(file)
          next yield("error loading template #{name_of(file)}: #{result}") unless key

          yield collision(file, key) if found.key?(key) || earlier.key?(key)
          found[key] = result
        end
        [found, @entries.values.count(&:first)]
      end

      private

      def name_of(file) = File.basename(file, ".rb").tr("_", " ")

      def files_in(folder) = Dir[File.join(folder, "*.rb")]

      def read(file) = File.read(file)

      def text_of(file)
        read(file)
      rescue SystemCallError => e
        @entries[file] = [nil, e.message]
        ""
      end

      def data_in(file) = @template_class.__send__(:load_template_data, @texts.fetch(file), file)

      def key_of(file)
        name = @names[file]
        name ? @template_class.fix_template_name(name) : entry(file).first
      end

      # [key, template], or [nil, what is wrong]. Two threads may both build one, and then both get the first.
      def entry(file)
        @entries.fetch(file) do
          built = build(file)
          @entries[file] ||= built
        end
      end

      def build(file)
        Interrupts.put_off do
          data = data_in(file)
          data[:name] = name_of(file) if data[:name].to_s.strip.empty?
          [@template_class.fix_template_name(data[:name]), @template_class.new(data)]
        rescue StandardError, ScriptError => e
          [nil, e.message]
        end
      end

      def collision(file, key)
        "warning: '#{name_of(file)}' collides with an already-loaded template on lookup key '#{key}' - " \
          "one will silently overwrite the other"
      end
    end
  end
end
