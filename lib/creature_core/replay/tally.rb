# frozen_string_literal: true

module CreatureCore
  class Replay
    # A hunt's kills, and how long creatures were helpless, by name. It keeps nothing of one that has left.
    class Tally
      HELPLESS = %w[stunned prone].freeze
      Row = Struct.new(:kills, :seconds_to_kill, :stunned, :prone)

      def initialize
        @rows = Hash.new { |rows, name| rows[name] = Row.new(0, 0, 0, 0) }
        @met_at = {}.compare_by_identity
        @helpless = []
      end

      def met(creature, time) = @met_at[creature] = time

      def parted(creature) = @met_at.delete(creature)

      def killed(creature, name, time)
        row = @rows[name]
        row.kills += 1
        row.seconds_to_kill += time - (@met_at[creature] || time) if time
      end

      # `helpless` has a name and one of HELPLESS for each that holds from this time to the next.
      def reach(time, helpless)
        return unless time

        @from ||= time
        @helpless.each { |name, status| @rows[name][status] += [time - @to, 0].max }
        @helpless = helpless
        @to = time
      end

      def to_h
        seconds = @from ? @to - @from : 0
        kills = @rows.each_value.sum(&:kills)
        kills_per_hour = (kills.fdiv(seconds) * 3600).round(1) if seconds.positive?
        { from: @from, to: @to, seconds:, kills:, kills_per_hour:,
          by_name: @rows.sort_by { |name, row| [-row.kills, name] }.map { |name, row| figures(name, row) } }
      end

      private

      def figures(name, row)
        mean_seconds_to_kill = row.seconds_to_kill.fdiv(row.kills).round(1) if row.kills.positive?
        { name:, kills: row.kills, mean_seconds_to_kill:, stunned_seconds: row.stunned, prone_seconds: row.prone }
      end
    end
  end
end
