# frozen_string_literal: true

require_relative "../../lich/text"

module CreatureCore
  # GemStone's templates and a room's creatures, as data for other programs.
  module Export
    # A template as plain data, with nil for whatever the bestiary does not know.
    module Entry
      FACTS = %i[name level family type undead max_hp speed size url picture bcs otherclass special_other abilities
                 alchemy].freeze

      # What Lich 5.23's templates add. Under older rules a template has them, but no method for them.
      LATER_FACTS = { has_limbs: :@limbs, witherable: :@witherable, sympathy: :@sympathy, sleepable: :@sleepable,
                      boss: :@boss, boss_type: :@boss_type, equipment: :@equipment }.freeze

      class << self
        def of(template)
          data = FACTS.to_h { |fact| [fact, template.public_send(fact)] }
          data.merge!(height: template.height.nonzero?, has_blood: template.has_blood?, has_bones: template.has_bones?,
                      muggable: template.muggable?, areas: area_names(template), uids: uid_ranges(template),
                      **LATER_FACTS.transform_values { |name| template.instance_variable_get(name) })
          plain(data.merge(attacks: template.attack_attributes.to_h, defenses: template.defense_attributes,
                           treasure: template.treasure.to_h, messaging: template.messaging))
        end

        def area_names(template) = names(template.areas)

        # Lists hold bare names in some files, and Hashes with a name in others.
        def names(list) = Array(list).map { |item| (item.is_a?(Hash) ? item[:name] : item).to_s.strip }.uniq - [""]

        private

        # The game's numbers for the rooms of each area that has any.
        def uid_ranges(template)
          areas = Array(template.areas).grep(Hash).select { |area| area[:uids] }
          areas.map { |area| { name: area[:name], rooms: area[:uids] } }
        end

        def plain(value)
          case value
          when Hash then value.transform_values { |item| plain(item) }
          when Array then value.map { |item| plain(item) }
          when Range then { min: value.first, max: value.last }
          when String then Text.utf8(value) unless value.empty?
          when Numeric, Symbol, true, false, nil then value
          else plain(value.respond_to?(:template) ? value.template : variables(value))
          end
        end

        def variables(object) = object.instance_variables.to_h { [_1[1..].to_sym, object.instance_variable_get(_1)] }
      end
    end
  end
end
