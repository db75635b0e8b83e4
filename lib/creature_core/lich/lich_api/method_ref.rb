# frozen_string_literal: true

require_relative "../game"
require_relative "../patching/method_lookup"

module CreatureCore
  # What the gem knows of Lich's code: its methods, their revisions, and the statements inside them.
  module LichAPI
    BASE = "Lich::Common::CreatureBase"
    CLASS_METHODS = "#{BASE}::ClassMethods".freeze
    INSTANCE_METHODS = "#{BASE}::InstanceMethods".freeze
    FACADE = "Lich::Common::CreatureFacade"
    PARSER = "Lich::Common::XMLParser"

    # One of Lich's methods or constants, by a key such as "Gemstone::Creature.targets".
    class MethodRef
      # Each owner's full name, and the module under Native that has its native methods.
      OWNERS = {
        "ClassMethods" => [CLASS_METHODS, "HostMethods"],
        "InstanceMethods" => [INSTANCE_METHODS, "CreatureMethods"],
        "CreatureFacade" => [FACADE, "SharedFacade"],
        "XMLParser" => [PARSER, "ParserMethods"],
        "Gemstone::Creature" => ["Lich::Gemstone::Creature", "GemStoneFacade"],
        "Gemstone::CreatureInstance" => ["Lich::Gemstone::CreatureInstance", "GemStoneMethods"],
        **%w[CreatureTemplate SpecialAbility DefenseAttributes Treasure Messaging PlaceholderTemplate]
               .to_h { |name| ["Gemstone::#{name}", ["Lich::Gemstone::#{name}"]] },
        "DragonRealms::Creature" => ["Lich::DragonRealms::Creature", "DragonRealmsFacade"],
        "DragonRealms::CreatureInstance" => ["Lich::DragonRealms::CreatureInstance", "DragonRealmsMethods"]
      }.freeze

      # What can come before the name. An owner may have the last of these in it.
      JOINTS = ["#", ".", "::"].freeze

      # `path` is the owner's full name, and `unit` the group that CreatureCore.status reports it in.
      attr_reader :key, :name, :path, :unit

      def initialize(key, unit)
        @joint = JOINTS.find { |joint| key.include?(joint) }
        owner, _, name = key.rpartition(@joint)
        @path, @method_set = OWNERS.fetch(owner)
        @key = key
        @name = name.to_sym
        @unit = unit
        @game = Game::ALL.find { |game| path.start_with?(game.namespace) }
      end

      # As Takeover::Source names it.
      def full_key = "#{path}#{@joint}#{name}"

      def constant? = @joint == "::"

      def part_of?(games) = @game ? games.include?(@game) : path == PARSER || games.any?

      # The module whose instance method this is, or nil if it is not loaded.
      def owner
        scope = Game.constant(path)
        @joint == "." ? scope&.singleton_class : scope
      end

      # What a call of it runs for its owner, and for each of those classes that has it.
      def reached(classes)
        home = owner or return []
        [home, *classes.select { _1 < home }].map { MethodLookup.reached(_1, name) }
      end

      # The C that replaces it; nil for a method that stays Ruby, and is only inlined by its callers.
      def native_method
        methods = @method_set && Native.const_get(@method_set) or return
        methods.instance_method(name) if methods.method_defined?(name) || methods.private_method_defined?(name)
      end

      def to_s = key.sub(/\A(?:Gemstone|DragonRealms)::/, "")
    end
  end
end
