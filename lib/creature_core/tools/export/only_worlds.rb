# frozen_string_literal: true

require "digest"
require "json"

require_relative "entry"

module CreatureCore
  module Export
    # Builds OnlyWorlds elements. docs/bestiary.md has the mapping.
    class OnlyWorlds
      # Each category's fields beyond the base ones: those that hold one value, and those that hold links.
      FIELDS = {
        "Creature" => [%i[appearance weight height habits demeanor status birth_date location zone challenge_rating
                          hit_points armor_class speed], %i[species traits abilities languages actions]],
        "Species" => [%i[appearance life_span weight instincts sociality temperament communication aggression role
                         parent_species], %i[nourishment reproduction adaptations traits locations zones affinities]],
        "Ability" => [%i[activation duration potency range challenges prevalence tradition source locus],
                      %i[effects talents requisites instruments systems]],
        "Location" => [%i[form function founding_date parent_location political_climate primary_power governing_title
                          zone rival partner customs infrastructure architecture defensibility elevation],
                       %i[populations secondary_powers founders cults delicacies extraction_methods extraction_goods
                          industry_methods industry_goods extraction_markets industry_markets currencies buildings
                          building_methods fighters defensive_objects]]
      }.freeze
      # The schema has no field for these, so they are lines of the description.
      DESCRIBED = %i[has_blood has_bones has_limbs witherable sympathy sleepable muggable
                     boss boss_type equipment].freeze
      ACTIONS = %i[physical_attacks bolt_spells warding_spells offensive_spells maneuvers].freeze

      def initialize(game)
        @game = game
        @world = { id: id_for("World", game.name), name: game.gemstone? ? "GemStone IV" : game.name }
        @elements = FIELDS.transform_values { {} }
      end

      def add_templates(templates)
        templates.each { |template| element("Creature", template.name).merge!(from_template(template)) }
        self
      end

      def add_creatures(creatures)
        creatures.each do |creature|
          name = Text.utf8(creature.name) || "creature #{creature.id}"
          template = creature.template if @game.gemstone?
          known = template ? from_template(template) : {}
          element("Creature", name, "#{creature.id} #{name}").merge!(known, live(creature))
        end
        self
      end

      def to_h = { "World" => @world, **@elements.transform_values(&:values) }

      def to_json(*) = JSON.pretty_generate(to_h, ascii_only: true)

      private

      # The schema asks for version 7, whose first 48 bits are a time. A fixed one keeps the ids stable.
      def id_for(category, key)
        hex = Digest::SHA256.hexdigest([@game.code, category, key.downcase].join("\0"))
        "01900000-0000-7#{hex[0, 3]}-8#{hex[3, 3]}-#{hex[6, 12]}"
      end

      def element(category, name, key = name)
        id = id_for(category, key)
        single, links = FIELDS.fetch(category)
        @elements[category][id] ||= {
          id:, name:, description: nil, supertype: nil, subtype: nil, image_url: nil, world: @world[:id],
          **single.to_h { |field| [field, nil] }, **links.to_h { |field| [field, []] }
        }
      end

      def link(category, items) = Entry.names(items).map { |name| element(category, name)[:id] }.uniq

      def from_template(template)
        entry = Entry.of(template)
        places = link("Location", entry[:areas])
        { supertype: ("Undead" if entry[:undead]), subtype: entry[:type], image_url: entry[:picture],
          description: description(entry), appearance: appearance(entry),
          species: species(entry[:family], places), location: places.first, **figures(entry), **powers(entry) }
      end

      def appearance(entry)
        paragraphs = Array(entry.dig(:messaging, :description)).compact
        paragraphs.join("\n\n") if paragraphs.any?
      end

      def description(entry)
        known = entry.slice(*DESCRIBED).transform_values { [*_1].join(", ") }.reject { |_, text| text.empty? }
        known.map { |fact, text| "#{fact}: #{text}" }.join("\n") if known.any?
      end

      def species(family, places)
        link("Species", [family]).each { |id| @elements["Species"][id][:locations] |= places }
      end

      def figures(entry)
        { height: entry[:height], challenge_rating: entry[:level], hit_points: entry[:max_hp]&.nonzero?,
          armor_class: entry.dig(:defenses, :melee) }.transform_values { |value| value if value.is_a?(Integer) }
      end

      def powers(entry)
        defenses = entry[:defenses].values_at(:defensive_spells, :defensive_abilities, :special_defenses)
        { actions: link("Ability", entry[:attacks].values_at(*ACTIONS).flatten),
          abilities: link("Ability", [entry[:attacks][:special_abilities], entry[:abilities], defenses].flatten) }
      end

      # An estimate of hit points is not a known value.
      def live(creature)
        dead = creature.crtr_flag?(:dead) || (@game.gemstone? && creature.dead?)
        reported = creature.max_health if creature.respond_to?(:max_health)
        { status: [dead ? "dead" : "alive", *creature.statuses].join(", "),
          hit_points: (reported if reported&.positive?) }.compact
      end
    end
  end
end
