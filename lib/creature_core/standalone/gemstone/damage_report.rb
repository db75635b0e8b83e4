# frozen_string_literal: true

module CreatureCore
  module Standalone
    # What the registered GemStone creatures have taken, by name.
    module DamageReport
      ORDERS = %i[name count total_damage average_damage max_damage fatal_crits].freeze

      # One row for each name. Figures are sorted from the largest down, and names from A to Z.
      def damage_report(min_samples: 1, sort_by: :name)
        raise ArgumentError, "sort_by must be one of #{ORDERS.join(", ")}" unless ORDERS.include?(sort_by)

        rows = all.group_by(&:name).map { |name, creatures| damage_row(name, creatures) }
        rows.select { |row| row[:count] >= min_samples }
            .sort_by { |row| [sort_by == :name ? 0 : -row[sort_by], row[:name].to_s] }
      end

      def print_damage_report(**options)
        lines = damage_report(**options).map do |row|
          format("%<name>s: %<count>d seen, %<total_damage>d damage (average %<average_damage>.1f, " \
                 "most %<max_damage>d), %<fatal_crits>d fatal crits", row)
        end
        ["--- Damage report", *(lines.empty? ? ["No creatures."] : lines)].each { |line| Native.respond(self, line) }
        nil
      end

      private

      def damage_row(name, creatures)
        damage = creatures.map(&:damage_taken)
        { name:, count: creatures.size, total_damage: damage.sum, average_damage: damage.sum.fdiv(damage.size).round(1),
          max_damage: damage.max, fatal_crits: creatures.count(&:fatal_crit?) }
      end
    end
  end
end
