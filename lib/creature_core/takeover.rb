# frozen_string_literal: true

require_relative "extension"
require_relative "patch"
require_relative "tables"
require_relative "unit"
require_relative "takeover/load_watch"

module CreatureCore
  # Puts the native core behind Lich's own classes, and takes it out again.
  module Takeover
    autoload :Installation, File.expand_path("takeover/installation", __dir__)

    WAITING = "Lich has not loaded its creature files yet"

    @wanted = true if @wanted.nil?

    class << self
      # True from the moment that Ruby starts, since RUBYOPT runs before anything of Lich's does.
      def in_lich?
        script = File.expand_path($PROGRAM_NAME.to_s)
        lich_module_loaded? || parser_loaded? || Object.const_defined?(:LICH_VERSION) ||
          File.basename(script).casecmp?("lich.rbw") ||
          (script.end_with?(".rbw") && File.file?(File.expand_path("../lib/common/xmlparser.rb", script)))
      end

      def lich_module_loaded? = !CreatureCore.standalone? && !Game.constant(Member::BASE).nil?

      def parser_loaded? = !Game.constant(Member::PARSER).nil?

      def switched_off? = ENV.fetch("CREATURE_CORE", "").strip.casecmp?("off")

      def start = @wanted && enable

      # Whether anything is native afterwards.
      def enable
        Rewiring.change do
          @wanted = true
          withdraw(nil)
          install
        end
        @installation&.load_bestiary
        findings.any? { |_unit, finding| finding[:native] }
      end

      def disable
        Rewiring.change do
          @wanted = false
          withdraw("turned off with CreatureCore.disable")
        end
        nil
      end

      # For each unit that Lich has: {native: true, lich: step} or {native: false, reason: why}.
      def status
        Unit.for(Game.loaded.empty? ? Game::ALL : Game.loaded).to_h do |unit|
          [unit.name, findings.fetch(unit.name) { { native: false, reason: @reason || WAITING } }]
        end
      end

      def findings = @installation&.findings || {}

      private

      def install
        return @reason = "CREATURE_CORE=off is set" if switched_off?
        return wait_for_lich unless ready?

        Extension.native
        @installation = Installation.new
        @installation.apply { step_aside_for_reload }
      rescue StandardError, ScriptError => e
        give_up(e)
      end

      def ready? = CreatureCore.standalone? ? parser_loaded? : lich_module_loaded? && Game.loaded.any?

      def wait_for_lich
        LoadWatch.when_a_lich_file_ends(-> { ready? }) { start } unless CreatureCore.standalone?
      end

      # Lich is redefining its methods one by one, and must find its own storage while it does.
      def step_aside_for_reload
        return if LoadWatch.waiting?

        Rewiring.change { withdraw(@wanted ? "Lich is reloading its files" : @reason) }
        LoadWatch.when_a_lich_file_ends(-> { true }) { Rewiring.change { start } }
      end

      def withdraw(reason)
        @installation&.undo
        @installation = nil
        @reason = reason
      end

      def give_up(error)
        withdraw(error.is_a?(Error) ? error.message : "#{error.class}: #{error.message.lines.first&.strip}")
        line = "--- creature_core: #{@reason}. Lich is using its own creature code."
        respond_to?(:respond, true) ? respond(line) : warn(line)
      end
    end
  end
end
