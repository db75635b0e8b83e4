# frozen_string_literal: true

module CreatureCore
  class Room
    # A creature as it was last reported. It reads instance variables, which runs no script's overrides.
    class Portrait
      def initialize(creature)
        @creature = creature
        @statuses = []
        @timers = {}
        @flags = {}
        compare { nil }
      end

      # Whether no tag had come when it was last compared.
      def untagged? = @flags.empty?

      def next_expiry = @timers.values.min

      # Yields the type, name and new state of each change since the last call.
      def compare(&)
        compare_statuses(&)
        compare_flags(&)
        was_dead = @dead
        @dead = @flags[:dead] || out_of_hit_points?
        yield :died if @dead && !was_dead
      end

      private

      def read(name) = @creature.instance_variable_get(name)

      # A timer that ran out is reported even if its status has been added again since.
      def compare_statuses
        timers = read(:@status_timestamps).to_h
        listed = read(:@status).to_a
        return if timers.empty? && @timers.empty? && listed == @statuses

        now = CreatureCore.now
        kept = @statuses - lapsed(@timers, now)
        active = listed.uniq - lapsed(timers, now)
        (@statuses - (kept & active)).each { |status| yield :status_removed, status.to_sym, false }
        (active - kept).each { |status| yield :status_added, status.to_sym, true }
        @statuses = active
        @timers = timers.slice(*active)
      end

      def lapsed(timers, now) = timers.to_a.filter_map { |status, expiry| status if expiry <= now }

      def compare_flags
        return if read(:@crtr_flags) == @flags

        before = @flags
        @flags = read(:@crtr_flags).to_h.dup
        @flags.each { |flag, value| yield :flag_changed, flag, value if !value != !before[flag] }
      end

      def out_of_hit_points?
        damage = read(:@damage_taken) or return false
        figures = [damage, read(:@health), read(:@max_health)]
        @out_of_hit_points = (damage != 0 || !figures[1].nil?) && @creature.dead? unless figures == @figures
        @figures = figures
        @out_of_hit_points
      end
    end
  end
end
