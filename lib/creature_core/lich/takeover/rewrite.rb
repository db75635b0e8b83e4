# frozen_string_literal: true

require_relative "../lich_api/constants"
require_relative "known_ending"
require_relative "known_statements"
require_relative "method_text"

module CreatureCore
  module Takeover
    # A method of Lich's that the gem does not know, with a native call in place of each part that it does.
    class Rewrite
      # `history` has the versions that the method has had. The block says whether a piece of it means what it did.
      def initialize(file, definition, history, &unchanged)
        @file = file
        @definition = definition
        @method = MethodText.parse(file.text_of(definition), definition.joint == "." ? :DEFS : :DEFN)
        @history = history
        @unchanged = unchanged
      end

      def possible? = replacements.any?

      # The KnownEnding, if the method has one.
      def ending
        @ending ||= KnownEnding.new(@method, @history) if @method
        @ending if @ending && usable(@ending.replacements).any?
      end

      def digests = statements&.digests || {}

      # The new method. It is compiled in the same modules, and at the same line of the same file.
      def compile
        opening = "#{@file.heading}#{openings.join}::Module.new do\n"
        ruby = "#{opening}#{rewritten.sub(/\A\s*def \Kself\./, "")}\nend#{"; end" * openings.size}"
        line = @definition.lines.first - opening.count("\n")
        holder = RubyVM::InstructionSequence.compile(ruby, @file.path, @file.path, line).eval
        holder.instance_method(@definition.name)
      end

      private

      def statements
        KnownStatements.new(@method, @definition.owner.join("::")) if @method && @definition.joint == "#"
      end

      def replacements = @replacements ||= ending&.replacements || usable(statements&.replacements || {})

      def usable(found) = found.select { |bytes, _| @unchanged.call(@method.text.byteslice(bytes)) }

      def openings
        scopes = LichAPI::Constants.nesting(@definition.owner.join("::")).reverse
        @definition.owner.zip(scopes).map { |name, scope| "#{scope.is_a?(Class) ? "class" : "module"} #{name}; " }
      end

      # Every later line keeps its number.
      def rewritten
        ruby = @method.text.b
        replacements.sort_by { |bytes, _| -bytes.first }.each do |bytes, call|
          ruby[bytes] = "#{call.chop}#{"\n" * ruby[bytes].count("\n")})"
        end
        ruby.force_encoding(@method.text.encoding)
      end
    end
  end
end
