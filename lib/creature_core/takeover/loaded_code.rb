# frozen_string_literal: true

require_relative "source"

module CreatureCore
  module Takeover
    # The Lich that is running. Its files may have been updated, and its methods overridden, since it loaded.
    class LoadedCode
      BYTECODE = "YARVInstructionSequence/SimpleDataFormat"

      def initialize(games)
        names = [Member::PARSER, *games.map { |game| "#{game.namespace}::CreatureInstance" }]
        names << Member::BASE if games.any?
        @paths = names.filter_map { |name| Object.const_source_location(name)&.first if Game.constant(name) }.uniq
      end

      def sources
        @sources ||= @paths.select { |path| File.file?(path) }.map { |path| Source.read(path) }
      end

      # Why the running method is not the one in Lich's file, or nil if it is.
      def mismatch(member)
        return if member.constant?

        source = sources.find { |candidate| candidate[member.key] }
        method = member.owner && Patch.definition(member.owner, member.name)
        path, = method&.source_location
        return "#{member} has been redefined by #{path ? File.basename(path) : "other code"}" unless ours?(path)

        "#{member} on disk is not what Lich is running" unless same_code?(method, source.ruby_for(member.key))
      end

      # Whether Lich's own file is defining this method, as opposed to a script aliasing or restoring it.
      def being_loaded?(owner, name)
        ours?(Patch.definition(owner, name)&.source_location&.first) &&
          caller_locations(1, 12).any? { |frame| ours?(frame.path) && frame.label.start_with?("<") }
      end

      # Whether another thread is inside Lich's version of one of these methods.
      def running?(members)
        labels = members.select(&:replaced?).map { |member| member.name.to_s }
        (Thread.list - [Thread.current]).any? do |thread|
          thread.backtrace_locations&.any? { |frame| labels.include?(frame.base_label) && ours?(frame.path) }
        end
      end

      private

      def ours?(path)
        !path.nil? && (@paths.include?(path) || @paths.any? { |known| File.identical?(known, path) })
      end

      # An attribute reader has neither Ruby nor bytecode.
      def same_code?(method, ruby)
        running = RubyVM::InstructionSequence.of(method)
        return running.nil? && ruby.nil? unless running && ruby

        on_disk = Rewiring.quietly { RubyVM::InstructionSequence.compile(ruby) }.to_enum(:each_child).first
        essence(running.to_a) == essence(on_disk&.to_a)
      end

      # Locals, parameters, handlers and instructions, without paths or line numbers.
      def essence(code)
        return code unless code.is_a?(Array) && code.any?(Array)

        code = [*code[10, 3], code[13].grep(Array)] if code.first == BYTECODE
        code.map { |part| essence(part) }
      end
    end
  end
end
