# frozen_string_literal: true

require_relative "../native/bindings"
require_relative "../native/installer"
require_relative "../patching/definition"
require_relative "forwarders"
require_relative "../bestiary/lazy_templates"
require_relative "loaded_code"
require_relative "originals"
require_relative "recognition"

module CreatureCore
  module Takeover
    # One takeover of the running Lich, from recognition to undoing.
    class Installation
      # How long other threads get to leave Lich's registry methods, in milliseconds.
      PATIENCE = 200

      # Methods that do little but call another. If that one is Ruby, Lich's own code calls it sooner than C can.
      THIN = { "DragonRealms::CreatureInstance#valid_target?" => "InstanceMethods#crtr_flag?",
               "DragonRealms::CreatureInstance#cursed?" => "DragonRealms::CreatureInstance#condition?",
               "DragonRealms::CreatureInstance#friendly?" => "DragonRealms::CreatureInstance#condition?",
               "Gemstone::CreatureInstance#ucs_position" => "Gemstone::CreatureInstance#ucs_expired?",
               "Gemstone::CreatureInstance#ucs_tierup" => "Gemstone::CreatureInstance#ucs_expired?",
               "Gemstone::CreatureInstance#muckled?" => "InstanceMethods#has_status?" }.freeze

      EXPOSED = { native: false, reason: "Ruby code is using Lich's own storage", partly: true }.freeze

      # `games` are those whose creature classes are Lich's.
      def initialize(games)
        @games = games
        @code = LoadedCode.new(games)
        @findings = Recognition.new(@code.files, games, @code).findings
        @patch = Patch.new
      end

      def apply
        Bindings.keep_current
        Installer.follow(versions)
        Installer.replace(@patch, versions.select { |version| worth_replacing?(version.ref) })
        @findings.select(&:rewrite).each { |finding| rewrite(finding) }
        @forwarding = Forwarders.new(@games, known_reader).apply(@patch)
        wait_for_stragglers
        Installer.trust(@patch, versions)
        defer_bestiary
      end

      def undo
        Originals.remember(@patch.replacements)
        @patch.undo
      end

      # The block runs when Lich starts to reload one of the files.
      def on_reload
        code = @code
        refs = @findings.map(&:ref).uniq(&:path)
        refs.flat_map { |ref| LichAPI::Constants.nesting(ref.path) }.each { |scope| ChangeHooks.watch(scope) }
        owners = refs.filter_map { |ref| Game.constant(ref.path) }.flat_map { |scope| [scope, scope.singleton_class] }
        ChangeHooks.on_method(:takeover) do |owner, name|
          yield if name && owners.include?(owner) && !PatchLock.underway? && code.being_loaded?(owner, name)
        end
      end

      # The block runs when a constant changes that a recognised method may depend on.
      def on_new_meaning
        names = LichAPI::Constants::TOP_LEVEL + LichAPI::Constants::THE_GAMES +
                LichAPI::Catalog.versions.map(&:ref).select(&:constant?).map { |ref| ref.name.name }
        ChangeHooks.on_constant(:takeover) { |_owner, name| yield if names.include?(name.name) }
      end

      # As they stand now, since a script may have overridden a method after the takeover.
      def findings
        classes = Game.classes
        @findings.map do |finding|
          overridden = (finding.version || finding.rewrite) && finding.ref.reached(classes).any? { foreign?(_1) }
          overridden ? finding.overridden : finding
        end
      end

      def native? = @findings.any?(&:runs_c?)

      def status
        units = Finding.by_unit(findings)
        units[:facade][:partly] = true if @forwarding
        exposed = units.dig(:registry, :native) && !@games.all? { |game| Native.indexes?(game.host) }
        exposed ? units.merge(registry: EXPOSED) : units
      end

      private

      def versions = @findings.filter_map(&:version)

      def known?(key) = versions.any? { |version| version.ref.key == key }

      def foreign?(method) = method.nil? || !expected.fetch(Definition.of(method)) { @code.lichs?(method) }

      # By definition: true for each method that was put in, and false for the one that it replaced.
      def expected
        @expected ||= @patch.replacements.each_with_object({}) do |(_, ours, lichs), found|
          found[Definition.of(lichs)] = false
          Definition.all_of(ours).each { |definition| found[definition] = true }
        end
      end

      def worth_replacing?(ref) = !THIN.key?(ref.key) || known?(THIN.fetch(ref.key))

      def rewrite(finding)
        ref = finding.ref
        method = PatchLock.quietly { finding.rewrite.compile }
        ending = finding.rewrite.ending
        Installer.add_helper(ending.helper, ending.version) if ending
        @patch.define(ref.owner, ref.name, method)
      rescue StandardError, ScriptError
        finding.rewrite = nil # Lich's own method stays
      end

      def known_reader
        Forwarders::KNOWN_READER if versions.any? { |version| version.ref.path == LichAPI::FACADE }
      end

      def defer_bestiary
        return unless Bestiary::TemplateCode::KEYS.all? { |key| known?(key) }

        Bestiary::LazyTemplates.new(Game.constant("#{Game::GEMSTONE.namespace}::CreatureTemplate")).apply(@patch)
      end

      # A thread that is still inside Lich's `register` is about to ask for the Hash, which would cost the index.
      def wait_for_stragglers
        replaced = versions.map(&:ref).select { |ref| ref.path == LichAPI::CLASS_METHODS && ref.native_method }
        names = replaced.map { |ref| ref.name.name }
        PATIENCE.times do
          break unless @code.running?(names)

          sleep(0.001)
        end
      end
    end
  end
end
