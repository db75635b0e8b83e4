# frozen_string_literal: true

require_relative "extension"
require_relative "patch"
require_relative "tables"
require_relative "unit"

module CreatureCore
  # The gem's own creature classes, under Lich's names: Ruby shims with the native methods copied in.
  module Standalone
    autoload :Current, File.expand_path("standalone/current", __dir__)

    RULES = { lich_5_20: "5.20", current: "E" }.freeze

    @games ||= []
    @rules ||= :lich_5_20
    @rules_patch ||= Patch.new

    class << self
      attr_reader :games, :rules

      def define(games)
        Extension.native
        Rewiring.change do
          @rules_patch.undo
          (games - @games).each { |game| add(game) }
          apply_rules
        end
      end

      def rules=(name)
        raise ArgumentError, "unknown rules #{name.inspect}: use :lich_5_20 or :current" unless RULES.key?(name)
        return if name == @rules

        Rewiring.change do
          @rules_patch.undo
          @rules = name
          apply_rules
        end
      end

      # Puts back the rules and the clock afterwards. Inside Lich it raises, and changes nothing.
      def with_rules(name)
        before = rules
        CreatureCore.rules = name
        begin
          yield
        ensure
          self.rules = before
          CreatureCore.now = nil
        end
      end

      def status = units.to_h { |unit| [unit.name, { native: true, lich: RULES.fetch(rules) }] }

      private

      def units = Unit.for(games).reject { |unit| unit.name == :assess }

      def members(step) = units.flat_map { |unit| unit.members(games, step) }

      def add(game)
        installed = games.empty? ? [] : members("5.20").map(&:key)
        require_relative "standalone/#{game.folder}/creature"
        @games += [game]
        Patch.new.install(members("5.20").reject { |member| installed.include?(member.key) })
      end

      def apply_rules
        step = RULES.fetch(rules)
        if rules == :current
          older = members("5.20").map(&:key)
          Current.apply(@rules_patch, games)
          @rules_patch.install(members(step).reject { |member| older.include?(member.key) })
        end
        units.each { |unit| unit.follow(step) }
        Tables.bind
      end
    end
  end
end
