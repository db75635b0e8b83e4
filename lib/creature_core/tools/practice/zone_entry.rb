# frozen_string_literal: true

module CreatureCore
  module Practice
    # One value in a zone file, which knows where it is. Its readers check what they return.
    class ZoneEntry
      MOST_ITEMS = 1000
      TEXT = /\A[!-~][ -~]{0,199}\z/

      # A value under a key is reported at the key's line.
      def initialize(path, keys, node, line = node.start_line + 1)
        @path = path
        @keys = keys
        @node = node
        @line = line
        fail!("YAML aliases are not allowed") if node.alias?
        fail!("YAML tags are not allowed") if node.tag
      end

      def fail!(problem)
        place = @keys.join(".") unless @keys.empty?
        raise ZoneError, ["#{@path}:#{@line}", place, problem].compact.join(": ")
      end

      # Name and value for each key of a mapping.
      def entries
        fail!("expected keys and values") unless @node.mapping?
        fail!("has more than #{MOST_ITEMS} entries") if @node.children.size > MOST_ITEMS * 2
        @node.children.each_slice(2).with_object({}) do |(key, node), found|
          name = ZoneEntry.new(@path, @keys, key).text
          entry = ZoneEntry.new(@path, [*@keys, name], node, key.start_line + 1)
          entry.fail!("this key is given twice") if found.key?(name)
          found[name] = entry
        end
      end

      # The entries, by Symbol, of a mapping that has fixed keys.
      def fields(required, optional = [])
        known = required + optional
        found = entries
        found.each { |key, entry| entry.unknown!("key", key, known) unless known.include?(key) }
        (required - found.keys).each { |key| fail!("#{key} is missing") }
        found.transform_keys(&:to_sym)
      end

      def list
        items = @node.sequence? ? @node.children : []
        fail!("expected a list of 1 to #{MOST_ITEMS} items") unless items.size.between?(1, MOST_ITEMS)
        items.each_with_index.map { |node, index| ZoneEntry.new(@path, [*@keys, index + 1], node) }
      end

      def text = TEXT.match?(scalar) ? scalar : fail!("expected 1 to 200 ASCII characters")

      def texts = list.map(&:text)

      # A leading zero, as in the hour 08, does not make a number octal.
      def number(range)
        found = Integer(scalar, 10, exception: false) || value
        found.is_a?(Integer) && range.cover?(found) ? found : fail!("expected a whole number in #{range}")
      end

      def boolean = [true, false].include?(value) ? value : fail!("expected true or false")

      def one_of(kind, names) = names.include?(text) ? text : unknown!(kind, text, names)

      def lookup(kind, table) = table.fetch(text) { unknown!(kind, text, table.keys) }

      def unknown!(kind, name, known)
        guess = Text.similar(name, known).first
        choices = known.empty? ? "the zone has none" : "use one of #{known.first(12).join(", ")}"
        fail!("unknown #{kind} #{name.inspect}; #{guess ? "did you mean #{guess}?" : choices}")
      end

      private

      def scalar = @node.scalar? ? @node.value : ""

      # What YAML makes of the text, with or without quotes round it.
      def value
        Psych::Nodes::Scalar.new(scalar).to_ruby
      rescue ArgumentError # older Psychs raise for a number with no digits, such as 0x_
        nil
      end
    end
  end
end
