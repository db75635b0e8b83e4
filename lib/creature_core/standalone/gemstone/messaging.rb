# frozen_string_literal: true

module Lich
  module Gemstone
    # The lines that the game prints about a creature. A field holds one line or a list of them.
    class Messaging
      PLACEHOLDER_MAP = {
        Pronoun: %w[He Her His It She],
        pronoun: %w[he her his it she],
        direction: %w[north south east west up down northeast northwest southeast southwest],
        weapon: ["RAW:.+?"]
      }.freeze

      attr_accessor :description, :arrival, :flee, :death, :spell_prep, :frenzy, :sympathy, :bite, :claw, :attack,
                    :enrage, :mstrike

      def initialize(data)
        data.each { |field, lines| instance_variable_set(:"@#{field}", normalize(lines)) }
      end

      # Wraps each line that has a {placeholder}.
      def normalize(value)
        return value.map { |line| normalize(line) } if value.is_a?(Array)
        return normalize_keyed(value) if value.is_a?(Hash)

        names = value.is_a?(String) ? value.scan(/(?<=\{)[a-zA-Z_]+(?=\})/).map { :"#{_1}" } : []
        return value if names.empty?

        PlaceholderTemplate.new(value, names.to_h { |name| [name, PLACEHOLDER_MAP.fetch(name, [])] })
      end

      def display(field, subs = {})
        value = send(field)
        value.is_a?(Array) ? value.map { |line| fill_in(line, subs) }.join("\n") : fill_in(value, subs)
      end

      # What the placeholders stood for ({} if there are none), or nil if no line of the field fits.
      def match(field, text)
        value = send(field)
        (value.is_a?(Array) ? value.flatten : [value]).each do |line|
          found = line.is_a?(PlaceholderTemplate) ? line.match(text) : ({} if line == text)
          return found.empty? ? {} : found if found
        end
        nil
      end

      private

      # The current rules replace this.
      def normalize_keyed(lines) = lines

      def fill_in(line, subs) = line.is_a?(PlaceholderTemplate) ? line.to_display(subs) : line
    end

    # A line with {placeholders}, each with its possible values. "RAW:" starts a pattern instead.
    class PlaceholderTemplate
      attr_reader :template, :placeholders

      def initialize(template, placeholders = {})
        @template = template
        @placeholders = placeholders
        @regex_cache = {}
      end

      def to_display(subs = {})
        @placeholders.reduce(@template.dup) do |line, (name, values)|
          line.gsub("{#{name}}", (subs[name] || values.sample).to_s)
        end
      end

      # `literals` narrows placeholders to the given values.
      def to_regex(literals = {})
        @regex_cache[literals.hash] ||=
          if @template.is_a?(Array)
            Regexp.union(@template.map { |line| self.class.new(line, @placeholders).to_regex(literals) })
          else
            Regexp.new(pattern(literals))
          end
      end

      def match(text, literals = {})
        found = to_regex(literals).match(text) or return
        found.names.empty? ? found.captures : found.named_captures.transform_keys(&:to_sym)
      end

      private

      def pattern(literals)
        @placeholders.reduce(Regexp.escape(@template)) do |source, (name, values)|
          source.gsub(Regexp.escape("{#{name}}")) { placeholder_pattern(name, values, literals[name]) }
        end
      end

      # A placeholder with no known values, such as {target}, stands for any text.
      def placeholder_pattern(name, values, narrowed)
        return ".+?" if values == [:wildcard]
        return values.first.delete_prefix("RAW:") if values.first&.start_with?("RAW:")

        choices = Array(narrowed || values).map { |value| Regexp.escape(value) }
        "(?<#{name}>#{choices.empty? ? ".+?" : choices.join("|")})"
      end
    end
  end
end
