# frozen_string_literal: true

require "digest"
require "ripper/core"

module CreatureCore
  module Takeover
    # The methods, attribute readers and constants that some Ruby defines, each with a digest.
    #
    # A digest covers the tokens and the number of statements, so comments, layout and line ends do
    # not count, but a line break that changes the meaning does. Ripper is used because its tokens
    # are the same in every Ruby, and because loading Prism would take longer than a whole takeover.
    class Source < Ripper
      Definition = Struct.new(:owner, :joint, :name, :tokens, :statements, :position, :lines) do
        # @implements Definition
        def key = (owner.join("::") << joint << name).freeze

        def digest = @digest ||= Digest::SHA256.hexdigest([*tokens, statements].join("\0"))[0, 16]
      end

      LAYOUT = %i[sp ignored_sp nl ignored_nl semicolon words_sep comment embdoc embdoc_beg embdoc_end].freeze
      READERS = %w[attr_reader attr_accessor].freeze

      def self.digest_of(statement) = new("def statement\n#{statement}\nend\n")["#statement"]&.digest

      def initialize(text)
        super
        @tokens = []
        @lines = []
        @statements_before = []
        @statements = 0
        @found = []
        parse
        unsure = error? || @tokens.include?("using") # a refinement can change what any call means
        @definitions = unsure ? {} : @found.to_h { |definition| [definition.key, definition] }
      end

      def definitions = @definitions.values

      def [](key) = @definitions[key]

      private

      # Each token's handler returns its position, and Ripper hands that on to the handlers below.
      def take(token)
        @lines << lineno
        @statements_before << @statements
        (@tokens << token).size - 1
      end
      (SCANNER_EVENTS - LAYOUT).each { |event| alias_method :"on_#{event}", :take }

      def on_void_stmt = :void

      def on_stmts_add(_list, statement)
        @statements += 1 unless statement == :void
      end

      def on_def(name, *) = record("#", name)

      def on_defs(_receiver, _period, name, *) = record(".", name)

      def on_assign(target, _value)
        record("::", target) if target.is_a?(Integer) && @tokens[target].match?(/\A[A-Z]/)
      end

      def on_command(name, _arguments)
        return unless READERS.include?(@tokens[name])

        readers = @tokens[(name + 1)..].grep(/\A\w+\z/)
        @found.concat(readers.map { |reader| Definition.new([], "#", reader, ["reader"], 0, name) })
      end

      # `module A::B` opens no scope for A, so its methods see other constants than Lich's do. They get no owner.
      def on_const_path_ref(_scope, name) = [name]

      def on_module(path, *)
        name = path.is_a?(Integer) ? @tokens[path] : "?"
        inside(Array(path).first).each { |definition| definition.owner.unshift(name) }
      end
      alias on_class on_module

      def on_sclass(receiver, _body)
        inside(receiver).each { |definition| definition.joint = "." if definition.joint == "#" }
      end

      def inside(position) = position.is_a?(Integer) ? @found.select { |found| found.position > position } : []

      def record(joint, position)
        statements = @statements - @statements_before[position]
        lines = @lines[position]..@lines.last
        @found << Definition.new([], joint, @tokens[position], @tokens[position..], statements, position, lines)
      end
    end
  end
end
