# frozen_string_literal: true

module CreatureCore
  module Practice
    # Reads a zone's named creatures, with the patrols and schedules that they follow.
    class ResidentReader
      def initialize(zone, species, top)
        @zone = zone
        @species = species
        @entries = top[:residents]&.entries || {}
        @patrols = (top[:patrols]&.entries || {}).transform_values { |patrol| read_patrol(patrol) }
        @schedules = (top[:schedules]&.entries || {}).transform_values { |schedule| read_schedule(schedule) }
      end

      def residents
        all = @entries.transform_values { |entry| entry.fields(%w[species room], %w[schedule patrol related]) }
        residents = all.to_h { |key, fields| [key, read_resident(key, fields)] }
        all.each { |key, fields| relate(residents[key], fields[:related]&.entries || {}, residents.except(key)) }
        residents.values
      end

      private

      def read_patrol(entry)
        fields = entry.fields(%w[loop waypoints])
        kind = fields[:loop].one_of("loop", %w[strict yo-yo oneshot])
        stops = fields[:waypoints].list
        waypoints = stops.map { |stop| read_waypoint(stop) }
        legs(stops.size, kind).each { |from, to| check_way(stops[to], waypoints[from].first, waypoints[to].first) }
        Zone::Patrol.new(loop: kind, waypoints:)
      end

      def read_waypoint(entry)
        fields = entry.fields(%w[room], %w[dwell])
        [@zone.room(fields[:room]), fields[:dwell]&.number(0..10_000) || 0]
      end

      # Each pair of waypoints, by index, that the patrol walks between.
      def legs(count, kind)
        out = (1...count).map { |index| [index - 1, index] }
        case kind
        when "strict" then out << [count - 1, 0]
        when "yo-yo" then out + out.map { |from, to| [to, from] }
        else out
        end
      end

      def check_way(entry, from, to)
        entry.fail!("#{to.key} cannot be reached from #{from.key}") unless @zone.atlas.distances_to(to).key?(from)
      end

      # A segment for each hour of the day.
      def read_schedule(entry)
        hours = Array.new(24)
        entry.list.each do |part|
          fields = part.fields(%w[from to activity], %w[room patrol emotes])
          segment = read_segment(part, fields)
          hours_of(fields).each do |hour|
            part.fail!("hour #{hour} is covered twice") if hours[hour]
            hours[hour] = segment
          end
        end
        gap = hours.index(nil)
        gap ? entry.fail!("has a gap: nothing covers hour #{gap}") : hours
      end

      def hours_of(fields)
        from = fields[:from].number(0..23)
        Array.new(((fields[:to].number(0..24) - from - 1) % 24) + 1) { |offset| (from + offset) % 24 }
      end

      def read_segment(entry, fields)
        activity = fields[:activity].one_of("activity", %w[idle patrol sleep])
        if fields.key?(:patrol) != (activity == "patrol")
          entry.fail!("a patrol goes with the activity patrol, and only with it")
        end
        Zone::Segment.new(activity:, room: fields[:room] && @zone.room(fields[:room]),
                          patrol: fields[:patrol]&.lookup("patrol", @patrols), emotes: fields[:emotes]&.texts)
      end

      def read_resident(key, fields)
        resident = Zone::Resident.new(key:, species: fields[:species].lookup("species", @species),
                                      room: @zone.room(fields[:room]),
                                      schedule: fields[:schedule]&.lookup("schedule", @schedules),
                                      patrol: fields[:patrol]&.lookup("patrol", @patrols), relations: {})
        destinations(resident).each { |room| check_way(@entries[key], resident.room, room) }
        resident
      end

      def destinations(resident)
        segments = (resident.schedule || []).uniq
        patrols = [resident.patrol, *segments.map(&:patrol)].compact
        segments.filter_map(&:room) + patrols.map { |patrol| patrol.waypoints.first.first }
      end

      # Declaring one side of a relation is enough.
      def relate(resident, entries, others)
        entries.each do |key, kind|
          other = others.fetch(key) { kind.unknown!("resident", key, others.keys) }
          resident.relations[other] = other.relations[resident] = kind.lookup("conversation", @zone.conversations)
        end
      end
    end
  end
end
