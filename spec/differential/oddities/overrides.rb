# frozen_string_literal: true

require "creature_core/lich/lich_api/catalog"

# Overrides each method that the gem knows, one at a time, to see that it is called just when Lich calls it.
module OddOverrides
  # The C may call these two more or less often than Lich does, as docs/differences.md says.
  NAMES = (CreatureCore::LichAPI::Catalog.method_names - %w[instances room_roster]).map(&:to_sym).freeze

  # What an override might answer in place of the method.
  ANSWERS = { max_hp: [nil, 0, 2.5], hp_percent: [nil], current_hp: [0.0, 2.5], size: [3.5, 2000.0],
              cleanup_old: [nil, 2], has_status?: [:maybe], crtr_flag?: [:maybe], parse_assess_status: [nil],
              balance_pattern: [/(none)/], clear_stun_estimate: [IOError], add_status: [IOError],
              debug_level: [:all], ucs_expired?: [:maybe], stun_estimate_active?: [nil], condition?: [:maybe] }.freeze

  class << self
    def run
      { Lich::Gemstone => PlainCalls::GEMSTONE, Lich::DragonRealms => PlainCalls::DRAGONREALMS }.each do |game, calls|
        host = game::CreatureInstance
        [host, host.singleton_class, game::Creature.singleton_class].each { |owner| override_each(owner, calls, game) }
        Scene.try("debugging", calls, game) { $creature_debug = true }
      end
    end

    private

    def override_each(owner, calls, game)
      owner.prepend(front = Module.new)
      NAMES.select { |name| owner.method_defined?(name) || owner.private_method_defined?(name) }.each do |name|
        [:same, *ANSWERS[name]].each do |answer|
          override(front, name, answer)
          Scene.try("#{name} gives #{answer.inspect}", calls, game)
          Subject.quietly { front.remove_method(name) } # Ruby warns of the removal of any `initialize`
        end
      end
    end

    def override(front, name, answer)
      front.define_method(name) do |*given|
        next super(*given) unless Scene.log

        Scene.log << "#{name}#{Describe.call(given)}"
        raise IOError if answer == IOError

        answer == :same ? super(*given) : answer
      end
    end
  end
end
