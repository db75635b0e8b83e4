# frozen_string_literal: true

module CreatureCore
  module Practice
    # Reads a zone's species, and links each to what it eats and what eats it.
    module SpeciesReader
      NAME = /\A[a-z'-]+(?: [a-z'-]+)*\z/
      OPTIONAL = %w[noun hostile monster radius pack starves_after eats emotes].freeze

      class << self
        def read(entries)
          all = entries.transform_values { |entry| entry.fields(%w[name health], OPTIONAL) }
          species = all.to_h { |key, fields| [key, Zone::Species.new(key:, **looks(fields), **nature(fields))] }
          all.each { |key, fields| feed(species[key], fields[:eats]&.list || [], species.except(key)) }
          species
        end

        private

        def looks(fields)
          name = fields[:name].text
          fields[:name].fail!("use lower-case letters, spaces, hyphens and apostrophes") unless NAME.match?(name)
          { name:, noun: fields[:noun]&.one_of("word", name.split) || name.split.last,
            emotes: fields[:emotes]&.texts || [] }
        end

        def nature(fields)
          { health: fields[:health].number(1..100_000), hostile: fields[:hostile]&.boolean,
            monster: fields[:monster]&.boolean, radius: fields[:radius]&.number(0..10) || 1,
            pack: fields[:pack]&.number(1..50) || 1, starves_after: fields[:starves_after]&.number(Zone::ROUNDS),
            predators: [] }
        end

        def feed(predator, entries, others)
          predator.prey = entries.map { |entry| entry.lookup("species", others) }
          predator.prey.each { |prey| prey.predators << predator }
        end
      end
    end
  end
end
