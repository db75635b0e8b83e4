# frozen_string_literal: true

module CreatureCore
  module Practice
    # Distances and routes between rooms, each worked out once.
    class Atlas
      def initialize(rooms)
        @entrances = rooms.to_h { |room| [room, []] }.compare_by_identity
        rooms.each { |room| room.exits.each_value { |beyond| @entrances[beyond] << room } }
        @distances, @nearby, @ways_out = Array.new(3) { table_by_room }
      end

      # Steps from each room that can reach `goal`. A wild species keeps to the rooms that it will enter.
      def distances_to(goal, wild = nil)
        @distances[wild][goal] ||= spread(goal, Float::INFINITY) do |room|
          room.welcomes?(wild) ? @entrances[room] : []
        end
      end

      # The next room on the way, or nil if there is no way or nowhere left to go.
      def step(room, goal, wild = nil)
        distances = distances_to(goal, wild)
        left = distances[room] or return
        ways_out(room, wild).find { |beyond| distances[beyond] == left - 1 }
      end

      def ways_out(room, wild) = @ways_out[wild][room] ||= room.exits.values.select { |beyond| beyond.welcomes?(wild) }

      # The room and those within `radius` steps of it, nearest first.
      def nearby(room, radius) = @nearby[radius][room] ||= spread(room, radius) { |from| from.exits.values }.keys

      private

      def table_by_room = Hash.new { |tables, key| tables[key] = {}.compare_by_identity }.compare_by_identity

      def spread(start, radius)
        distances = { start => 0 }.compare_by_identity
        queue = [start]
        while (room = queue.shift) && distances[room] < radius
          yield(room).each do |beyond|
            queue << beyond unless distances.key?(beyond)
            distances[beyond] ||= distances[room] + 1
          end
        end
        distances
      end
    end
  end
end
