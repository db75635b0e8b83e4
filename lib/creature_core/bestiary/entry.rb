# frozen_string_literal: true

require_relative "../text"

module CreatureCore
  module Bestiary
    # A template as plain data, with nil for whatever the bestiary does not know.
    module Entry
      FACTS = %i[name level family type undead max_hp speed size url picture bcs otherclass special_other abilities
                 alchemy].freeze

      class << self
        def of(template)
          data = FACTS.to_h { |fact| [fact, template.public_send(fact)] }
          data.merge!(height: template.height.nonzero?, has_blood: template.has_blood?, has_bones: template.has_bones?,
                      muggable: template.muggable?, areas: area_names(template))
          plain(data.merge(attacks: template.attack_attributes.to_h, defenses: template.defense_attributes,
                           treasure: template.treasure.to_h, messaging: template.messaging))
        end

        def area_names(template) = names(template.areas)

        # Lists hold bare names in some files, and Hashes with a name in others.
        def names(list) = Array(list).map { |item| (item.is_a?(Hash) ? item[:name] : item).to_s.strip }.uniq - [""]

        private

        def plain(value)
          case value
          when Hash then value.transform_values { |item| plain(item) }
          when Array then value.map { |item| plain(item) }
          when Range then { min: value.begin, max: value.end }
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
