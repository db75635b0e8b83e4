# frozen_string_literal: true

require_relative "atlas"
require_relative "replies"
require_relative "resident_reader"
require_relative "species_reader"
require_relative "zone_file"

module CreatureCore
  module Practice
    # What a zone file describes, checked and linked up. docs/practice.md gives the format.
    class Zone
      EXAMPLE = File.expand_path("meadow.yml", __dir__)
      FORMAT = 2
      FIRST_ROOM = 9_000_001
      MOST_CREATURES = 5000
      ROUNDS = (1..1_000_000)
      DIRECTIONS = %w[north south east west northeast northwest southeast southwest up down out].freeze

      # Rooms and species refer to one another, so they are compared, and hashed, by identity.
      def self.record(*fields)
        Struct.new(*fields, keyword_init: true) do
          %i[hash eql? ==].each { |name| define_method(name, Object.instance_method(name)) }
          def inspect = "#<#{self.class.name} #{self[0]}>" # steep:ignore NoMethod
        end
      end

      Place = record(:key, :number, :title, :exits, :claimed, :nest)
      Species = record(:key, :name, :noun, :health, :hostile, :monster, :radius, :pack, :starves_after, :prey,
                       :predators, :emotes)
      Cluster = record(:room, :species, :every, :most)
      Resident = record(:key, :species, :room, :schedule, :patrol, :relations)
      Patrol = record(:loop, :waypoints)
      Segment = record(:activity, :room, :patrol, :emotes)

      # A room of the zone.
      class Place
        def welcomes?(wild) = wild.nil? || (!claimed && (nest.nil? || nest == wild))
      end

      attr_reader :name, :start, :rooms, :atlas, :clusters, :residents, :conversations, :replies

      def self.load(path = EXAMPLE) = new(ZoneFile.read(path))

      def initialize(file)
        check_version(file)
        top = file.fields(%w[version name start rooms species],
                          %w[clusters residents patrols schedules conversations replies])
        @replies = Replies.new(top[:replies]&.list || [])
        @name = top[:name].text
        @species = SpeciesReader.read(top[:species].entries)
        read_rooms(top[:rooms].entries)
        @start = room(top[:start])
        read_creatures(top)
        count = @clusters.sum(&:most) + @residents.size
        (top[:clusters] || file).fail!("holds more than #{MOST_CREATURES} creatures") if count > MOST_CREATURES
      end

      def room(entry) = entry.lookup("room", @rooms)

      private

      def check_version(file)
        version = file.entries.fetch("version") { file.fail!("version is missing; write version: #{FORMAT}") }
        number = version.number(ROUNDS)
        version.fail!("this creature_core reads versions up to #{FORMAT}; update the gem") if number > FORMAT
        file.entries["replies"]&.fail!("this needs version: 2") if number == 1
      end

      def read_rooms(entries)
        all = entries.transform_values { |room| room.fields(%w[title], %w[exits claimed nest]) }
        @rooms = all.each_with_index.to_h { |(key, fields), index| [key, new_room(key, fields, FIRST_ROOM + index)] }
        all.each do |key, fields|
          exits = fields[:exits]&.fields([], DIRECTIONS) || {}
          @rooms[key].exits = exits.to_h { |way, beyond| [way.name, room(beyond)] }
        end
        @atlas = Atlas.new(@rooms.values)
      end

      def new_room(key, fields, number)
        Place.new(key:, number:, title: fields[:title].text, claimed: fields[:claimed]&.boolean,
                  nest: fields[:nest]&.lookup("species", @species))
      end

      def read_creatures(top)
        @clusters = (top[:clusters]&.list || []).map { |cluster| read_cluster(cluster) }
        @conversations = (top[:conversations]&.entries || {}).transform_values { |scripts| scripts.list.map(&:texts) }
        @residents = ResidentReader.new(self, @species, top).residents
      end

      def read_cluster(entry)
        fields = entry.fields(%w[room species most], %w[every])
        cluster = Cluster.new(room: room(fields[:room]), species: fields[:species].lookup("species", @species),
                              most: fields[:most].number(1..MOST_CREATURES), every: fields[:every]&.number(ROUNDS))
        unless cluster.room.welcomes?(cluster.species)
          entry.fail!("#{cluster.room.key} is claimed, or another species' nest")
        end
        entry.fail!("monsters are not replenished, so remove every") if cluster.species.monster && cluster.every
        cluster
      end
    end
  end
end
