# frozen_string_literal: true

require_relative "loaded_code"
require_relative "recognition"

module CreatureCore
  module Takeover
    # One takeover of the running Lich, from recognition to undoing.
    class Installation
      # How long other threads get to leave Lich's registry methods, in milliseconds.
      PATIENCE = 200

      def initialize
        @games = CreatureCore.standalone? ? [] : Game.loaded
        @code = LoadedCode.new(@games)
        units = Unit.for(@games).select { |unit| unit.name == :assess || @games.any? }
        @results = Recognition.new(@code.sources, @games, units) { |member| @code.mismatch(member) }.results
        @patch = Patch.new
      end

      # The block runs when Lich starts to reload one of the files.
      def apply(&)
        Tables.bind
        natives.each do |result|
          result.unit.follow(result.step)
          @patch.install(result.parts)
        end
        adopt_creatures if registry
        watch_for_reload(&)
      end

      # The creatures go back first, so that Lich's methods find them from the moment they return.
      def undo
        Stock.hosts.each { |host| Native.hand_to_ruby(host) } if registry
        @patch.undo
      end

      # Spares the first `targets` of a fight from doing it.
      def load_bestiary
        templates = Game.constant("Lich::Gemstone::CreatureTemplate") if @games.any?(&:gemstone?)
        templates.load_all if natives.any? && templates.respond_to?(:load_all)
      rescue StandardError
        nil # Lich will try again at its first lookup, and report what it meets there
      end

      def findings
        found = @results.to_h { |result| [result.unit.name, result.to_h] }
        if registry && !@games.all? { |game| Native.stores?(game.host) }
          found[:registry] = { native: false, reason: "Ruby code is using Lich's own storage" }
        end
        found
      end

      private

      def natives = @results.select(&:native?)

      def registry = natives.find { |result| result.unit.name == :registry }

      # A thread that is still inside Lich's `register` may be about to write to Lich's Hash.
      def adopt_creatures
        PATIENCE.times do
          unless @code.running?(registry.parts)
            return (@games.map(&:host) | Stock.hosts).each { |host| Native.take_from_ruby(host) }
          end

          sleep 0.001
        end
      end

      def watch_for_reload
        code = @code
        @results.flat_map(&:parts).filter_map(&:owner).uniq.each { |owner| Watch.add(owner) }
        Watch.on_method(:takeover) do |owner, name|
          yield if name && !Rewiring.underway? && code.being_loaded?(owner, name)
        end
      end
    end
  end
end
