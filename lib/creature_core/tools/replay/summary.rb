# frozen_string_literal: true

require_relative "tally"
require_relative "timeline"

module CreatureCore
  class Replay
    # The hunt as a whole.
    class Summary < Timeline
      LONGEST_BAR = 20

      def initialize(console, options, feed, rules, play_time)
        super(console, options, feed, rules)
        @tally = Tally.new(play_time)
        @living = []
      end

      def watch(game)
        super
        @alive = Room::Query.new(game, [:not_dead], nil)
        @disabled = Room::Query.new(game, [], Tally::DISABLING)
      end

      def skip(_time) = follow { nil }

      def prompt(_time)
        follow { |event| name_of_kill(event) }
        @tally.reach(disabled)
      end

      def finish(time)
        prompt(time)
        figures = @tally.to_h
        return show_figures(figures) unless json?

        @console.say(Room::PlainData.json({ game: @game.code, rules: @rules, **figures }))
      end

      private

      def event_types = %i[entered left died]

      # The block gives the name that a death is to be counted under, or nil.
      def follow
        each_event do |event|
          case event.type
          when :entered then @tally.met(event.creature)
          when :left then @tally.parted(event.creature)
          else @tally.died(event.creature, yield(event))
          end
        end
        @tally.moved_on unless @moves == @feed.moves
        @moves = @feed.moves
        @living = @query.among(@alive.to_a).select { |creature| wanted?(creature) }
        @names = @living.map(&:name)
      end

      # A corpse can have another name, so a kill goes by the one that it had in life.
      def name_of_kill(event)
        killed = @tally.as_met(event.creature)
        position = @living.index { |creature| creature.equal?(killed) }
        name = @names[position] if position
        return Text.utf8(name) if name && name != killed.name

        name_of(killed) if wanted?(killed) && @query.match?(killed)
      end

      def disabled
        @disabled.among(@living).flat_map do |creature|
          (creature.statuses & Tally::DISABLING).map { |status| [name_of(creature), status] }
        end
      end

      def show_figures(figures)
        kills, rate, rows = figures.values_at(:kills, :kills_per_hour, :by_name)
        say(heading(figures))
        say("#{kills} #{kills == 1 ? "kill" : "kills"}#{", #{rate} an hour" if rate}")
        return if rows.empty?

        headings = ["Name", "Kills", "Time to kill", *@tally.statuses.map(&:capitalize), ""]
        @console.table(headings, rows.map { cells(_1, rows.first[:kills]) })
      end

      def heading(figures)
        from, to, seconds, stretches = figures.values_at(:from, :to, :seconds, :stretches)
        span = " from #{Window.clock(from)} to #{Window.clock(to)}" if from
        "#{@game.name}#{span}: #{duration(seconds)}#{" played, in #{stretches} stretches" if stretches > 1}"
      end

      def cells(row, most)
        bar = "#" * (row[:kills] * LONGEST_BAR).fdiv([most, 1].max).ceil if @console.output.tty?
        [row[:name], row[:kills], *row.except(:name, :kills).values.map { _1 && duration(_1.round) }, bar]
      end

      def duration(seconds)
        minutes, rest = seconds.divmod(60)
        return "#{minutes / 60} h #{minutes % 60} min" if minutes >= 60

        minutes.zero? ? "#{rest} s" : "#{minutes} min #{rest} s"
      end
    end
  end
end
