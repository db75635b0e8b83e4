# frozen_string_literal: true

require_relative "../lich_api/catalog"
require_relative "../lich_api/constants"
require_relative "../patching/method_lookup"
require_relative "bytecode"
require_relative "lich_file"

module CreatureCore
  module Takeover
    # The Lich that is running. Its files may have been updated, and its methods overridden, since it loaded.
    class LoadedCode
      def initialize(games)
        names = [LichAPI::PARSER, *games.map { |game| "#{game.namespace}::CreatureInstance" }]
        names.push(LichAPI::BASE, LichAPI::FACADE) if games.any?
        @paths = names.filter_map { |name| Object.const_source_location(name)&.first }.uniq
      end

      # A file that has become unreadable is as good as gone.
      def files
        names = LichAPI::Catalog.method_names_by_module
        @paths.filter_map do |path|
          LichFile.new(path, names)
        rescue Error, SystemCallError
          nil
        end
      end

      # Why what is running is not the definition in Lich's file, or nil if it is.
      def mismatch(ref, file, definition)
        return replaced_constant(ref, definition) if ref.constant?
        return "#{ref} is in a frozen class" if ref.owner&.frozen?

        method = ref.owner && MethodLookup.own(ref.owner, ref.name)
        path, = method&.source_location
        return "#{ref} has been redefined by #{path ? File.basename(path) : "other code"}" unless ours?(path)

        # A method that was aliased away and back may have the alias for its original name.
        code = RubyVM::InstructionSequence.of(method)
        name = code ? code.label.to_sym : method.original_name
        return if name == ref.name && Bytecode.same?(code, file.bytecode(definition))

        "#{ref} on disk is not what Lich is running"
      end

      # Why a known method does not mean here what the C does, or nil if it does.
      def misreading(ref, tokens)
        name = LichAPI::Constants.misleading(ref.path, tokens)
        "#{name} is not what #{ref} used to mean by it" if name
      end

      def lichs?(method) = ours?(method.source_location&.first)

      # Whether Lich's own file is defining this method, as opposed to a script aliasing or restoring it.
      def being_loaded?(owner, name)
        ours?(MethodLookup.own(owner, name)&.source_location&.first) &&
          caller_locations(1, 16).any? { |frame| ours?(frame.path) && frame.label.start_with?("<") }
      end

      # Whether another thread is inside Lich's version of a method with one of these names.
      def running?(names)
        (Thread.list - [Thread.current]).any? do |thread|
          thread.backtrace_locations&.any? { |frame| names.include?(frame.base_label) && ours?(frame.path) }
        end
      end

      private

      def ours?(path)
        !path.nil? && (@paths.include?(path) || @paths.any? { |known| File.identical?(known, path) })
      end

      # Only a constant whose digest is known gets here, and those are literals.
      def replaced_constant(ref, definition)
        literal = RubyVM::InstructionSequence.compile(definition.tokens.drop(2).join).eval
        running = Game.constant(ref.full_key)
        "#{ref} has been replaced" unless running.frozen? && literal.inspect == running.inspect && literal == running
      end
    end
  end
end
