# frozen_string_literal: true

require_relative "../patching/method_lookup"
require_relative "../patching/overrides"
require_relative "bytecode"

module CreatureCore
  module Takeover
    # Facade methods that the gem has no digest for, and whose bytecode only passes the call on to the host.
    class Forwarders
      KNOWN_READER = :instance_class

      # The parameters and the arguments of each, with %s for a name.
      SHAPES = { "[]": ["%s"] * 2, targets: ["*%s"] * 2, in_room: ["*%s"] * 2, clear_room: [""] * 2,
                 register: ["%s, %s, %s = nil", "%s, %s, %s"] }.freeze

      # `reader` names the method that gives a facade its host, if known ones have settled that.
      def initialize(games, reader)
        @games = games
        @methods = games.product(SHAPES.keys).filter_map do |game, name|
          reached(game, name) if native?(game.host, name)
        end
        @reader = reader || @methods.filter_map { |method| reader_in(method) }.first
      end

      # Returns whether there were any.
      def apply(patch)
        found = @methods.select { |method| @reader && reader_in(method) == @reader && !method.owner.frozen? }
        return false if found.empty?

        Native.host_reader = @reader
        patch.on_undo { Native.host_reader = KNOWN_READER }
        found.each { patch.define(_1.owner, _1.name, Native::SharedFacade.instance_method(_1.name)) }
        @games.each { |game| trust_reader(patch, game) }
        true
      end

      private

      # Lich's own code calls a method in Ruby sooner than C can.
      def native?(host, name)
        method = MethodLookup.reached(host.singleton_class, name)
        method && method.source_location.nil?
      end

      def reached(game, name) = MethodLookup.reached(game.facade.singleton_class, name)

      def reader_in(method)
        code = RubyVM::InstructionSequence.of(method) or return
        reader = code.to_a.flatten.grep(Hash).filter_map { |call| call[:mid] }.first
        names = method.parameters.map(&:last)
        return unless SHAPES.fetch(method.name).first.count("%") == names.size && reader&.match?(/\A[a-z_]\w*\z/)

        parameters, arguments = SHAPES.fetch(method.name).map { |shape| format(shape, *names) }
        reader if compiles_from?(method, "def #{method.name}(#{parameters}) = #{reader}.#{method.name}(#{arguments})")
      end

      def trust_reader(patch, game)
        reader = reached(game, @reader)
        return unless reader && compiles_from?(reader, "def #{@reader} = CreatureInstance")
        return unless game.facade.__send__(@reader).equal?(game.host)

        key = "#{game.namespace.delete_prefix("Lich::")}::Creature.#{KNOWN_READER}"
        Overrides.trust(key, reader)
        patch.on_undo { Overrides.distrust([key]) }
      end

      def compiles_from?(method, ruby)
        expected = RubyVM::InstructionSequence.compile(ruby).to_enum(:each_child).first
        Bytecode.same?(RubyVM::InstructionSequence.of(method), expected)
      rescue SyntaxError
        false
      end
    end
  end
end
