# frozen_string_literal: true

require_relative "game"

module CreatureCore
  # One method or constant of Lich's creature module, such as "Lich::Gemstone::Creature.targets".
  class Member
    BASE = "Lich::Common::CreatureBase"
    PARSER = "Lich::Common::XMLParser"

    # Where a member lives: the owner and how it is joined to the name, the native methods for
    # that owner, and the games that have it. A * stands for the game.
    PLACES = {
      host: ["#{BASE}::ClassMethods", "#", "HostMethods"],
      host_constant: ["#{BASE}::ClassMethods", "::"],
      creature: ["#{BASE}::InstanceMethods", "#", "CreatureMethods"],
      parser: [PARSER, "#", "ParserMethods"],
      parser_constant: [PARSER, "::"],
      game_creature: ["*::CreatureInstance", "#", "*Methods", %i[gs dr]],
      game_facade: ["*::Creature", ".", "*Facade", %i[gs dr]],
      gemstone_creature: ["*::CreatureInstance", "#", "*Methods", %i[gs]],
      template: ["*::CreatureTemplate", "#", nil, %i[gs]],
      dragonrealms_creature: ["*::CreatureInstance", "#", "*Methods", %i[dr]],
      dragonrealms_host: ["*::CreatureInstance", ".", nil, %i[dr]],
      dragonrealms_facade: ["*::Creature", ".", "*Facade", %i[dr]]
    }.freeze

    def self.at(place, games, names, replaced:)
      codes = PLACES.fetch(place)[3]
      owners = codes ? games.select { |game| codes.include?(game.code) } : [nil]
      owners.flat_map { |game| names.map { |name| new(place, game, name.to_sym, replaced) } }
    end

    attr_reader :name, :key

    def initialize(place, game, name, replaced)
      path, @joint, @method_set = PLACES.fetch(place)
      @path = game ? path.sub("*", game.namespace) : path
      @place = place
      @game = game
      @name = name
      @replaced = replaced
      @key = "#{@path}#{@joint}#{name}"
    end

    def replaced? = @replaced

    def constant? = @joint == "::"

    # The module whose instance method this is, or nil if it is not loaded.
    def owner
      scope = Game.constant(@path)
      @joint == "." ? scope&.singleton_class : scope
    end

    def native_method = Native.const_get(@method_set.sub("*") { @game.name }).instance_method(name)

    # What the C code calls this method when it asks whether it may be inlined; see stock.h.
    def role
      return if constant? || @method_set&.end_with?("Facade")
      return "template #{name}" if @place == :template

      [name.to_s, "#{@game&.folder} #{name}"].find { |role| Native::ROLES.include?(role) }
    end

    def to_s = key.split("::").last(constant? ? 2 : 1).join("::")
  end
end
