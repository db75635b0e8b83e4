# frozen_string_literal: true

module Lich
  module Gemstone
    # Something out of the ordinary that a creature can do.
    class SpecialAbility
      attr_accessor :name, :note

      def initialize(data)
        @name = data[:name]
        @note = data[:note]
      end
    end

    # What a creature drops.
    class Treasure
      DEFAULTS = { coins: false, gems: false, boxes: false, skin: nil, magic_items: nil, other: nil,
                   blunt_required: false }.freeze

      def initialize(data = {})
        @data = DEFAULTS.merge(data)
      end

      def to_h = @data

      def has_coins? = @data[:coins] ? true : false

      def has_gems? = @data[:gems] ? true : false

      def has_boxes? = @data[:boxes] ? true : false

      def has_skin? = @data[:skin] ? true : false

      def blunt_required? = @data[:blunt_required] ? true : false
    end

    # A creature's armour, defensive strengths and target defences.
    class DefenseAttributes
      RATINGS = %i[melee ranged bolt udf bar_td cle_td emp_td pal_td ran_td sor_td wiz_td
                   mje_td mne_td mjs_td mns_td mnm_td].freeze
      LISTS = %i[immunities defensive_spells defensive_abilities special_defenses].freeze

      # Turns "10..20" into a Range, and leaves anything else as it is.
      def self.rating(value)
        bounds = /\A(\d+)\.\.(\d+)\z/.match(value) if value.is_a?(String)
        bounds ? bounds[1].to_i..bounds[2].to_i : value
      end

      attr_accessor :asg, *RATINGS, *LISTS

      def initialize(data)
        @asg = data[:asg]
        RATINGS.each { |name| instance_variable_set(:"@#{name}", DefenseAttributes.rating(data[name])) }
        LISTS.each { |name| instance_variable_set(:"@#{name}", data[name] || []) }
      end
    end
  end
end
