# frozen_string_literal: true

require_relative "../lich/lich_api/catalog"
require_relative "../lich/native/bindings"
require_relative "../lich/native/installer"
require_relative "../lich/native/loader"
require_relative "../lich/takeover/finding"

module CreatureCore
  # The gem's own creature classes, under Lich's names: Ruby shims with the native methods copied in.
  module Standalone
    autoload :Current, File.expand_path("current", __dir__)
    autoload :Literal, File.expand_path("bestiary/literal", __dir__)
    autoload :Release, File.expand_path("release", __dir__)

    # The revisions that each set of rules follows. A facade cannot stop extending a module, so it is always shared.
    # :current stops where the Ruby in current/ does, so a newer revision is for the takeover alone.
    RULES = { lich_5_20: %i[original shared_facade],
              current: LichAPI::REVISIONS.map(&:name).slice_after(:link_nouns).to_a.fetch(0) }.freeze
    FOLDER = File.dirname(__FILE__)
    # The Lich that each is from.
    VERSIONS = { lich_5_20: "5.20", current: "5.23" }.freeze

    @games ||= []
    @rules ||= :current
    @rules_patch ||= Patch.new

    class << self
      attr_reader :games, :rules

      def define(games)
        Loader.native
        PatchLock.change do
          restart_rules if shims_reloaded?
          (games - @games).each { |game| add(game) }
        end
      end

      def rules=(name)
        raise ArgumentError, "unknown rules #{name.inspect}: use :lich_5_20 or :current" unless RULES.key?(name)
        return if name == @rules

        PatchLock.change do
          @rules = name
          restart_rules
        end
      end

      def status
        classes = Game.classes
        findings = versions(rules).map do |version|
          finding = Takeover::Finding.new(version.ref, nil, version)
          overridden?(version.ref, classes) ? finding.overridden : finding
        end
        units = Takeover::Finding.by_unit(findings)
        units.each_value { |unit| unit[:lich] = VERSIONS.fetch(rules) if unit[:native] }
      end

      private

      # The parser is Lich's, if there is one.
      def versions(rules) = LichAPI::Catalog.after(RULES.fetch(rules), games).reject { _1.ref.unit == :assess }

      def overridden?(ref, classes)
        ref.reached(classes).filter_map { _1&.source_location }.any? { |path, _| !path.start_with?(FOLDER) }
      end

      # As by `;hmr`, which puts the older rules' Ruby back.
      def shims_reloaded?
        @rules_patch.replacements.any? do |owner, _body, shim|
          shim.source_location && MethodLookup.own(owner, shim.name)&.source_location == shim.source_location
        end
      end

      def restart_rules
        @rules_patch.undo
        apply_rules(games, [])
      end

      def add(game)
        oldest = versions(:lich_5_20)
        installed = versions(rules)
        require_relative "#{game.folder}/creature"
        @games += [game]
        install(Patch.new, versions(:lich_5_20), oldest)
        apply_rules([game], installed)
      end

      # `installed` has what another game has put in place under these rules.
      def apply_rules(games, installed)
        Installer.follow(versions(rules))
        if rules == :current
          Current.apply_shared(@rules_patch) if installed.empty?
          games.each { |game| Current.apply_game(@rules_patch, game) }
          install(@rules_patch, versions(rules), versions(:lich_5_20) + installed)
        end
        Bindings.keep_current
      end

      # What is already in place stays, since a script may have overridden it.
      def install(patch, wanted, installed)
        keys = installed.map { |version| version.ref.key }
        missing = wanted.reject { |version| keys.include?(version.ref.key) }
        Installer.replace(patch, missing)
        Installer.trust(patch, missing)
      end
    end
  end
end
