# frozen_string_literal: true

require_relative "interrupts"
require_relative "lich_api/catalog"
require_relative "native/loader"
require_relative "patching/change_hooks"
require_relative "patching/patch_lock"
require_relative "surroundings"
require_relative "takeover/load_watch"
require_relative "takeover/originals"
require_relative "../version"

module CreatureCore
  # Puts the native core behind Lich's own classes, and takes it out again.
  module Takeover
    CreatureCore.autoload :Moves, File.expand_path("moves", __dir__)
    autoload :Installation, File.expand_path("takeover/installation", __dir__)

    WAITING = "Lich has not loaded its creature files yet"
    NOT_STARTED = "it has not been turned on"
    TURNED_OFF = "turned off with CreatureCore.disable"

    @wanted = true if @wanted.nil?

    class << self
      def start = PatchLock.change { @wanted && enable }

      # Whether anything is native afterwards.
      def enable
        PatchLock.change do
          @wanted = true
          withdraw(nil)
          install
        end
        log_outcome
        installation = @installation or return false

        @after_enable&.call
        Moves.follow if Game::DRAGONREALMS.loaded?
        installation.native?
      end

      # The block runs after each takeover, however long that has had to wait for Lich.
      def after_enable(&block)
        @after_enable = block
      end

      def disable(reason = TURNED_OFF)
        PatchLock.change do
          @wanted = false
          withdraw(reason)
        end
        nil
      end

      # Why nothing has been taken over, or nil if that has been tried.
      def obstacle
        return if @installation

        @reason || (ready? ? NOT_STARTED : WAITING)
      end

      # For each unit that Lich has: {native: true, lich: version} or {native: false, reason: why}.
      def status
        units = LichAPI::Catalog.units(Game.loaded.empty? ? Game::ALL : Game.loaded)
        units.to_h { |unit| [unit, { native: false, reason: obstacle }] }.merge(units_taken)
      end

      def units_taken = @installation&.status || {}

      # One for each of Lich's methods. While the gem is off, they tell what turning it on would find.
      def findings = (@installation || Installation.new(lichs_games)).findings

      def tell_player(text)
        line = "--- creature_core: #{text}"
        respond_to?(:respond, true) ? respond(line) : warn(line)
      end

      private

      def install
        @reason = Surroundings.refusal
        return if @reason
        return wait_for_lich unless ready?

        Loader.native
        @installation = Installation.new(lichs_games)
        @installation.apply
        @installation.on_reload { step_aside_for_reload }
        @installation.on_new_meaning { start unless LoadWatch.waiting? || PatchLock.underway? }
      rescue StandardError, ScriptError => e
        give_up(e)
      end

      def lichs_games = Surroundings.standalone? ? [] : Game.loaded

      def log_outcome
        lich = Game.constant("Lich")
        return unless lich.respond_to?(:log) && (@installation || @reason)

        outcome = @reason ? "off: #{@reason}" : "on; #{Finding.coverage(units_taken)}"
        Interrupts.put_off do
          lich.log("info: creature_core #{VERSION} is #{outcome}")
        rescue StandardError
          nil # a full disk is no reason to stay off
        end
      end

      # Beside the gem's own classes, only Lich's parser is left to take over.
      def ready?
        Surroundings.standalone? ? Surroundings.parser_loaded? : Surroundings.lich_module_loaded? && Game.loaded.any?
      end

      def wait_for_lich
        LoadWatch.when_a_lich_file_ends(-> { ready? }) { start } unless Surroundings.standalone?
      end

      # Lich is about to redefine its methods one by one.
      def step_aside_for_reload
        return if LoadWatch.waiting?

        PatchLock.change { withdraw(@wanted ? "Lich is reloading its files" : @reason) }
        LoadWatch.when_a_lich_file_ends(-> { true }) { PatchLock.change { start } }
      end

      def withdraw(reason)
        @installation&.undo
        @installation = nil
        @reason = reason
        Originals.restore_copies
      end

      def give_up(error)
        withdraw(error.is_a?(Error) ? error.message : "#{error.class}: #{error.message.lines.first&.strip}")
        tell_player("#{@reason}. Lich is using its own creature code.")
      end
    end

    ChangeHooks.on_method(:originals) { |owner, name| Originals.restore(owner, name) if name && !@installation }
  end
end
