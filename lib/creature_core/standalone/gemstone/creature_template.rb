# frozen_string_literal: true

require "monitor"
require "ostruct"

require_relative "../bestiary/literal_files"
require_relative "messaging"
require_relative "template_parts"

module Lich
  module Gemstone
    # A bestiary entry: what is known of a kind of creature.
    class CreatureTemplate
      # Words that the game may put before a name. Lich's list has "sickly green" as two entries.
      BOON_ADJECTIVES = %w[
        adroit afflicted apt barbed belligerent blurry canny combative dazzling deft diseased drab dreary ethereal
        flashy flexile flickering flinty frenzied ghastly ghostly gleaming glittering glorious glowing grotesque hardy
        illustrious indistinct keen lanky luminous lustrous muculent nebulous oozing pestilent radiant raging ready
        resolute robust rune-covered shadowy shifting shimmering shining sickly green sinuous slimy sparkling spindly
        spiny stalwart steadfast stout tattoed tenebrous tough twinkling unflinching unyielding wavering wispy
      ].freeze
      BOON_REGEX = /^(#{BOON_ADJECTIVES.join("|")})\s+/i

      # The second line of each list is read only under the current rules.
      FACTS = %i[name url picture family type undead has_blood has_bones muggable bcs speed size special_other
                 blood bones limbs witherable sympathy sleepable boss boss_type].freeze
      LISTS = %i[otherclass areas abilities alchemy
                 equipment].freeze
      LOADING = Monitor.new
      private_constant :FACTS, :LISTS, :LOADING

      # Lich's specs, and scripts that reload the bestiary, reset these two by name.
      @@templates = {}
      @@loaded = false

      class << self
        # Does nothing once a folder has been loaded, or if there is none. The block gets a line for each bad file.
        def load_all(dir = CreatureCore::Standalone::LiteralFiles.default_folder, &on_error)
          LOADING.synchronize do
            next if @@loaded

            files = unfinished_files || new_files(dir)
            finish_loading(files, on_error) if files
          end
          nil
        end

        def [](name)
          return @@templates[name.downcase] || @@templates[fix_template_name(name)] if @@loaded && name

          load_all if $creature_debug # its messages are about the whole folder
          find(name.downcase) || find(fix_template_name(name)) if name
        end

        def all
          load_all
          @@templates.each_value.uniq
        end

        def fix_template_name(template_name) = template_name.downcase.sub(BOON_REGEX, "").strip

        private

        # Until something needs every template, a lookup reads only the files that claim its name.
        def find(key)
          LOADING.synchronize do
            next @@templates[key] if @@loaded

            files = unfinished_files || new_files(CreatureCore::Standalone::LiteralFiles.default_folder)
            files&.find(key) || @@templates[key]
          end
        end

        def new_files(dir)
          return unless dir && File.directory?(dir)

          @files_for = @@templates
          @files = CreatureCore::Standalone::LiteralFiles.new(dir, self)
        end

        def unfinished_files
          @files if @files_for.equal?(@@templates)
        end

        # Publishes everything at once, so a killed thread leaves the work to be done again.
        def finish_loading(files, on_error)
          found, count = files.read_all(@@templates) do |line|
            on_error && line.start_with?("error") ? on_error.call(line) : report(line)
          end
          Thread.handle_interrupt(Object => :never) do
            @@templates.merge!(found)
            @@loaded = true
            @files = nil
          end
          report("loaded #{count} creature templates")
        end

        def report(line)
          CreatureCore::Native.respond(self, "--- #{line}") if $creature_debug
        end
      end

      attr_reader :name, :url, :picture, :level, :family, :type, :undead, :otherclass, :areas, :bcs, :max_hp, :speed,
                  :height, :size, :attack_attributes, :defense_attributes, :treasure, :messaging, :special_other,
                  :abilities, :alchemy

      def initialize(data)
        FACTS.each { |fact| instance_variable_set(:"@#{fact}", data[fact]) }
        LISTS.each { |list| instance_variable_set(:"@#{list}", data[list] || []) }
        @level, @max_hp, @height =
          [data[:level], data[:max_hp] || data[:hitpoints], data[:height] || 0].map { _1&.to_i }
        read_parts(data)
      end

      # These three are nil where nobody has found out.
      def has_blood? = @has_blood

      def has_bones? = @has_bones

      def muggable? = @muggable

      private

      def read_parts(data)
        attacks, defenses, treasure, messaging =
          data.values_at(:attack_attributes, :defense_attributes, :treasure, :messaging).map { |part| part || {} }
        @attack_attributes = read_attacks(Hash.new { |_lists, kind| attacks[kind] || [] })
        @defense_attributes = DefenseAttributes.new(defenses)
        @treasure = Treasure.new(treasure)
        @messaging = Messaging.new(messaging)
      end

      def read_attacks(lists)
        OpenStruct.new( # rubocop:disable Style/OpenStructUse -- as in Lich
          physical_attacks: lists[:physical_attacks], bolt_spells: lists[:bolt_spells],
          warding_spells: read_spells(lists[:warding_spells]), offensive_spells: read_spells(lists[:offensive_spells]),
          maneuvers: lists[:maneuvers], special_abilities: lists[:special_abilities].map { SpecialAbility.new(_1) }
        )
      end

      def read_spells(spells)
        spells.map { |spell| { name: spell[:name].to_s.strip, cs: DefenseAttributes.rating(spell[:cs]) } }
      end
    end
  end
end
