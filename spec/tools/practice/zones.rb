# frozen_string_literal: true

require "creature_core"
require "creature_core/practice"
require "json"

# Small zones for the practice specs.
module PracticeZones
  def load_zone(text)
    in_folder("zone.yml" => text) { |folder| CreatureCore::Practice::Zone.load("#{folder}/zone.yml") }
  end

  # Rooms a to e run from west to east. The hunter starts in a hide, which no creature can reach.
  def corridor(species:, rooms: {}, **rest)
    keys = %w[a b c d e]
    row = [nil, *keys, nil].each_cons(3).to_h do |west, key, east|
      [key, { title: key, exits: { west:, east: }.compact, **rooms.fetch(key.to_sym, {}) }]
    end
    species = species.to_h { |key, traits| [key, { name: key, health: 30, **traits }] }
    load_zone(JSON.pretty_generate({ version: 1, name: "Corridor", start: "hide", species:,
                                     rooms: { hide: { title: "hide" }, **row }, **rest }))
  end

  def world_of(seed: 1, **zone) = CreatureCore::Practice::World.new(corridor(**zone), seed)

  def room(key) = world.zone.rooms.fetch(key)

  def living(key) = world.mobs.select { |mob| mob.alive? && mob.species.key == key }

  # What the block gives after each round.
  def each_round(rounds)
    Array.new(rounds) do
      world.advance
      yield
    end
  end

  def trail(mob, rounds) = each_round(rounds) { mob.room.key }.join

  def seen(rounds) = each_round(rounds) { world.sights.map(&:last) }.flatten
end
