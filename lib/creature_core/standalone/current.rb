# frozen_string_literal: true

require_relative "current/base"
require_relative "current/dragonrealms"
require_relative "current/gemstone"
require_relative "current/template"

module CreatureCore
  module Standalone
    # What Lich 5.23 adds to the Ruby shims. The native methods follow it by their revisions.
    module Current
      class << self
        def apply_shared(patch)
          apply_base(patch, Lich::Common::CreatureBase)
          patch.merge(Lich::Common::CreatureFacade, FacadeMethods)
          ObjectSpace.each_object(Lich::Common::CreatureBase::InstanceMethods) { |creature| bring_up_to_date(creature) }
        end

        def apply_game(patch, game)
          game.gemstone? ? apply_gemstone(patch, Lich::Gemstone) : apply_dragonrealms(patch, game.host)
        end

        private

        # For a creature that was made under the older rules.
        def bring_up_to_date(creature)
          return if creature.frozen? || creature.instance_variable_defined?(:@inferred_crtr_flags)

          creature.infer_crtr_flags({})
          creature.touch_seen
        end

        def apply_base(patch, base)
          patch.set_constant(base, :STATUS_DURATIONS, base::STATUS_DURATIONS.merge(ADDED_DURATIONS).freeze)
          patch.set_constant(base, :KNOWN_FLAG_NAMES, (base::KNOWN_FLAG_NAMES | ADDED_DURATIONS.keys).freeze)
          patch.set_constant(base::ClassMethods, :HOUSEKEEPING_INTERVAL, 60)
          patch.merge(base::ClassMethods, HostMethods)
          patch.merge(base::InstanceMethods, CreatureMethods)
        end

        def apply_dragonrealms(patch, creature)
          patch.set_constant(creature, :NAME_ARTICLE, LichAPI::Constants::NAME_ARTICLE)
          patch.merge(creature, DragonRealmsCreature)
        end

        def apply_gemstone(patch, namespace)
          creature = namespace::CreatureInstance
          patch.set_constant(creature, :STUN_ROUND_SECONDS, GemStoneCreature::STUN_ROUND_SECONDS)
          patch.set_constant(creature, :COUP_INCAP_STATUSES, GemStoneCreature::COUP_INCAP_STATUSES)
          patch.merge(creature, GemStoneCreature)
          apply_bestiary(patch, namespace::CreatureTemplate, namespace::Treasure, namespace::Messaging)
        end

        def apply_bestiary(patch, template, treasure, messaging)
          boons = (template::BOON_ADJECTIVES | ADDED_BOONS).freeze
          patch.set_constant(template, :BOON_ADJECTIVES, boons)
          patch.set_constant(template, :BOON_REGEX, /^(#{boons.join("|")})\s+/i)
          patch.set_constant(treasure, :DEFAULTS, treasure::DEFAULTS.merge(armaments: nil, transmogs: nil).freeze)
          patch.set_constant(messaging, :PLACEHOLDER_MAP, messaging::PLACEHOLDER_MAP.merge(PLACEHOLDERS).freeze)
          patch.merge(template, Template)
          patch.merge(template.singleton_class, TemplateClass)
          patch.merge(treasure, Treasure)
          patch.merge(messaging, Messaging)
        end
      end
    end
  end
end
