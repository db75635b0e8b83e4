# frozen_string_literal: true

require_relative "../export/only_worlds"
require_relative "command"

module CreatureCore
  module CLI
    # Shows the templates in a Lich's lib/gemstone/creatures.
    class Bestiary < Command
      USAGE = "bestiary [options] [NAME]"
      LEVELS = /\A(\d+)(?:(?:-|\.\.)(\d+))?\z/

      def call(words)
        with_rules(:current) do
          load_templates
          named = find(words.map { |word| Text.utf8(word) }.join(" ")) if words.any?
          chosen = narrow((named ? [named] : templates.all).select { printable?(_1) }).sort_by { rank(_1) }
          raise Error, "no creature matches#{area_advice}" if chosen.empty?

          show(chosen, named)
        end
      end

      private

      def define_options(options)
        options.on("--level LEVEL", "one level, or a span such as 10-20") do |text|
          low, high = (LEVELS.match(text) or raise OptionParser::InvalidArgument, text).captures
          Range.new(*[low.to_i, (high || low).to_i].minmax)
        end
        options.on("--area AREA", "part of an area's name") { |area| Text.utf8(area) }
        options.on("--format FORMAT", %w[table json onlyworlds], "table (default), json or onlyworlds")
        options.on("--lich LICH_DIR", "where Lich is (default: $LICH_DIR)")
      end

      def templates = Lich::Gemstone::CreatureTemplate

      def rank(template) = [template.level || Float::INFINITY, template.name]

      def load_templates
        folder = File.join(@options[:lich], "lib/gemstone/creatures") if @options[:lich]
        folder ||= Standalone::LiteralFiles.default_folder
        raise Error, "the bestiary comes from Lich: set LICH_DIR, or give --lich" unless folder
        raise Error, "there is no bestiary in #{folder}" unless File.directory?(folder)

        templates.load_all(folder) { |problem| @console.complain(problem) }
      end

      def printable?(template)
        JSON.generate(Export::Entry.of(template))
      rescue StandardError => e
        @odd_template = true
        cause = e.message.lines.first&.strip
        @console.complain("the template for #{template.name} has an odd value, and is left out (#{cause})")
        false
      end

      def find(name)
        templates[name] || templates[Native.simplify_name(name)] or
          raise Error, "no creature is called #{name.inspect}#{advice(name, templates.all.map(&:name))}"
      end

      def advice(wanted, known)
        near = (Text.similar(wanted, known) | known.select { |name| name.downcase.include?(wanted.downcase) }).first(5)
        "; did you mean #{near.join(", ")}?" if near.any?
      end

      def area_advice
        return if @odd_template

        areas = templates.all.flat_map { |template| Export::Entry.area_names(template) }.uniq
        advice(@options[:area], areas) if @options[:area] && areas.none? { |area| in_area?(area) }
      end

      def in_area?(name) = name.downcase.include?(@options[:area].downcase)

      def narrow(list)
        list = list.select { |template| @options[:level].cover?(template.level) } if @options[:level]
        list = list.select { |template| Export::Entry.area_names(template).any? { in_area?(_1) } } if @options[:area]
        list
      end

      def show(chosen, named)
        case @options[:format]
        when "onlyworlds" then export(chosen)
        when "json" then show_json(named ? Export::Entry.of(named) : chosen.map { Export::Entry.of(_1) })
        else named ? show_one(Export::Entry.of(named)) : show_list(chosen)
        end
      end

      def export(chosen)
        @console.say(Export::OnlyWorlds.new(Game::GEMSTONE).add_templates(chosen).to_json)
      end

      def show_json(data) = @console.say(JSON.pretty_generate(data, ascii_only: true))

      def show_list(chosen)
        rows = chosen.map { |one| [one.level, one.name, one.max_hp, one.family, Export::Entry.area_names(one)] }
        @console.table(%w[Level Name HP Family Areas], rows)
      end

      def show_one(entry)
        facts = entry.except(:name, :messaging).merge(description: entry.dig(:messaging, :description))
        rows = facts.map { |fact, value| [fact.to_s.tr("_", " "), describe(value)] }
        @console.table([entry[:name], ""], rows.reject { |_fact, text| text.empty? })
      end

      def describe(value)
        case value
        when Array then value.map { |item| describe(item) }.reject(&:empty?).join(", ")
        when Hash then value.keys == %i[min max] ? value.values.join("-") : describe_parts(value)
        when true, false then value ? "yes" : "no"
        else value.to_s
        end
      end

      def describe_parts(parts)
        known = parts.transform_values { |value| describe(value) }.reject { |_key, text| text.empty? }
        name = known.delete(:name)
        details = known.map { |key, text| "#{key.to_s.tr("_", " ")} #{text}" }.join("; ")
        name ? [name, ("(#{details})" unless details.empty?)].compact.join(" ") : details
      end
    end
  end
end
