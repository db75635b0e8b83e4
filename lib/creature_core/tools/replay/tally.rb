# frozen_string_literal: true

module CreatureCore
  class Replay
    # A hunt's kills, and how long creatures were disabled, by name. Its times are those of a PlayTime.
    class Tally
      ALWAYS_SHOWN = %w[stunned prone].freeze
      DISABLING = (ALWAYS_SHOWN + %w[immobilized webbed rooted sleeping calm disoriented kneeling sitting]).freeze
      MOST_ABSENT = 1000

      Row = Struct.new(:kills, :seconds_to_kill, :disabled)
      Meeting = Struct.new(:creature, :seconds)

      def initialize(play_time)
        @play_time = play_time
        @rows = Hash.new { |rows, name| rows[name] = Row.new(0, 0, Hash.new(0)) }
        @meetings = {}.compare_by_identity
        @absent = {}
        @disabled = []
        @seconds = @stretches = 0
      end

      # A corpse that comes into sight under another name is a new object, with the id that it had in life.
      def met(creature)
        earlier = @absent.delete(creature.id)
        same = earlier && (earlier.creature.equal?(creature) || creature.crtr_flag?(:dead))
        @meetings[creature] = (earlier if same) || Meeting.new(creature, @play_time.seconds)
      end

      def as_met(creature) = @meetings[creature]&.creature || creature

      # It may only have hidden.
      def parted(creature)
        meeting = @meetings.delete(creature) or return
        @absent[creature.id] = meeting
        @absent.shift if @absent.size > MOST_ABSENT
      end

      def moved_on = @absent.clear

      # A kill with no name is one that was not asked about.
      def died(creature, name)
        met_at = @meetings.delete(creature)&.seconds || @play_time.seconds
        return unless name

        @rows[name].kills += 1
        @rows[name].seconds_to_kill += @play_time.seconds - met_at
      end

      # `disabled` has a name and one of DISABLING for each that holds from now to the next call.
      def reach(disabled)
        time = @play_time.time or return
        step = @play_time.seconds - (@played || @play_time.seconds)
        @disabled.each { |name, status| @rows[name].disabled[status] += step } if step.positive?
        @disabled = disabled
        @seconds += step
        @played = @play_time.seconds
        extend_span(time)
      end

      def statuses = ALWAYS_SHOWN | (DISABLING & @rows.each_value.flat_map { |row| row.disabled.keys })

      def to_h
        kills = @rows.each_value.sum(&:kills)
        kills_per_hour = (kills.fdiv(@seconds) * 3600).round(1) if @seconds.positive?
        shown = statuses
        { from: @from, to: @to, seconds: @seconds, stretches: @stretches, kills:, kills_per_hour:,
          by_name: @rows.sort_by { |name, row| [-row.kills, name] }.map { |name, row| figures(name, row, shown) } }
      end

      private

      def extend_span(time)
        @stretches += 1 unless @stretch == @play_time.stretches
        @stretch = @play_time.stretches
        @from = [@from || time, time].min
        @to = [@to || time, time].max
      end

      def figures(name, row, shown)
        mean_seconds_to_kill = row.seconds_to_kill.fdiv(row.kills).round(1) if row.kills.positive?
        { name:, kills: row.kills, mean_seconds_to_kill:, **shown.to_h { [:"#{_1}_seconds", row.disabled[_1]] } }
      end
    end
  end
end
