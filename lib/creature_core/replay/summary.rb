# frozen_string_literal: true

require_relative "tally"
require_relative "timeline"

module CreatureCore
  class Replay
    # The hunt as a whole.
    class Summary < Timeline
      LONGEST_BAR = 20

      def initialize(...)
        super
        @tally = Tally.new
      end

      def watch(game)
        super
        @helpless = Tally::HELPLESS.to_h { |status| [status, Room::Query.new(game, [status, :not_dead], nil)] }
      end

      def skip(time) = each_event { |event| follow(event, time) }

      def prompt(time)
        each_event do |event|
          follow(event, time)
          @tally.killed(event.creature, name_of(event.creature), time) if event.type == :died && matches?(event)
        end
        @tally.reach(time, @helpless.flat_map { |status, query| counted(query).map { [name_of(_1), status] } })
      end

      def finish(time)
        prompt(time)
        figures = @tally.to_h
        return show_figures(figures) unless json?

        @console.say(Room::PlainData.json({ game: @game.code, rules: @rules, **figures }))
      end

      private

      def counted(query) = query.empty? ? [] : @query.among(query.to_a).select { |creature| wanted?(creature) }

      def follow(event, time)
        @tally.met(event.creature, time) if event.type == :entered
        @tally.parted(event.creature) if event.type == :left
      end

      def show_figures(figures)
        from, to, kills, rate, rows = figures.values_at(:from, :to, :kills, :kills_per_hour, :by_name)
        span = " from #{Window.clock(from)} to #{Window.clock(to)}" if from
        say("#{@game.name}#{span}: #{duration(figures[:seconds])}")
        say("#{kills} #{kills == 1 ? "kill" : "kills"}#{", #{rate} an hour" if rate}")
        return if rows.empty?

        headings = ["Name", "Kills", "Time to kill", "Stunned", "Prone", ""]
        @console.table(headings, rows.map { cells(_1, rows.first[:kills]) })
      end

      def cells(row, most)
        bar = "#" * (row[:kills] * LONGEST_BAR).fdiv([most, 1].max).ceil if @console.output.tty?
        times = row.values_at(:mean_seconds_to_kill, :stunned_seconds, :prone_seconds).map { _1 && duration(_1.round) }
        [row[:name], row[:kills], *times, bar]
      end

      def duration(seconds)
        minutes, rest = seconds.divmod(60)
        return "#{minutes / 60} h #{minutes % 60} min" if minutes >= 60

        minutes.zero? ? "#{rest} s" : "#{minutes} min #{rest} s"
      end
    end
  end
end
