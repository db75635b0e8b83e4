# frozen_string_literal: true

module CreatureCore
  module Standalone
    module Current
      # For GemStone's CreatureInstance.
      module GemStoneCreature
        STUN_ROUND_SECONDS = 5
        COUP_INCAP_STATUSES = %w[stunned immobilized webbed sleeping bound].freeze

        # Advice only: it never ends the stun, and a shorter estimate never replaces a longer one.
        def add_stun_estimate(rounds, at: Native.now)
          count = rounds.to_i
          seconds = count * STUN_ROUND_SECONDS
          return unless count.positive? && (@stun_estimated_until.nil? || at + seconds > @stun_estimated_until)

          @stun_rounds = count
          @stun_estimated_until = at + seconds
          debug_log("+stun estimate: #{count} #{count == 1 ? "round" : "rounds"} (~#{seconds}s)")
        end

        def clear_stun_estimate = @stun_estimated_until = @stun_rounds = nil

        def stun_rounds = stun_estimate_active? ? @stun_rounds : nil

        def amputate!(body_part)
          return if amputated?(checked_body_part(body_part))

          @amputated = [*@amputated, body_part.to_s]
          debug_log("+amputated: #{body_part}")
        end

        def amputated?(body_part) = amputated_parts.include?(body_part.to_s)

        def amputated_parts = [*@amputated]

        def add_injury(body_part, amount = 1)
          part = checked_body_part(body_part)
          @injuries[part] += amount unless amputated?(part)
        end

        private

        def initialize_later_facts
          @amputated = []
          @stun_estimated_until = @stun_rounds = nil
        end

        def add_later_essentials(data)
          up_to_health = data.slice(*data.keys.take_while { |key| key != :damage_taken })
          { **up_to_health, max_health:, **data, amputated: amputated_parts, stun_rounds:, stunned_for: }
        end
      end
    end
  end
end
