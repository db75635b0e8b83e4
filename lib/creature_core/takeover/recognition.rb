# frozen_string_literal: true

require_relative "../unit"
require_relative "digests"
require_relative "source"

module CreatureCore
  module Takeover
    # Decides, from Lich's files, which units can go native and which step each of them follows.
    class Recognition
      # `parts` are its Members. `reason` is nil for a unit that can go native.
      Result = Struct.new(:unit, :step, :parts, :reason) do
        # @implements Result
        def native? = reason.nil?

        def to_h = native? ? { native: true, lich: step } : { native: false, reason: reason }
      end

      # Every digest known at each step. DIGESTS lists only what a step changed.
      def self.known
        digests = {}
        DIGESTS.transform_values { |changes| digests = digests.merge(changes) }
      end

      # The block may give a further reason against a member that is recognised.
      def initialize(sources, games, units = Unit.for(games), &objection)
        @definitions = sources.flat_map(&:definitions).to_h { |definition| [definition.key, definition] }
        @digests = Hash.new { |digests, key| digests[key] = @definitions[key]&.digest }
        @known = Recognition.known
        @games = games
        @units = units
        @objection = objection
      end

      def results
        found = @units.map { |unit| judge(unit) }
        registry = found.find { |result| result.unit.name == :registry && result.native? }
        registry.reason = storage_user(found) if registry
        found
      end

      # The digest of every member, at any step, that the files define.
      def digests
        keys = @units.flat_map { |unit| unit.members(@games, Unit::STEPS.last).map(&:key) }
        keys.to_h { |key| [key, @digests[key]] }.compact
      end

      private

      def judge(unit)
        attempts = @known.keys.lazy.map do |step|
          members = unit.members(@games, step)
          [step, members, members.reject { |member| recognised?(member, step) }]
        end
        step, members, strangers = attempts.find { |*, unknown| unknown.empty? } || attempts.min_by { _1.last.size }
        reason = strangers.empty? ? objection_to(members) : describe(strangers)
        Result.new(unit, step, members, reason)
      end

      def recognised?(member, step) = !@digests[member.key].nil? && @digests[member.key] == @known[step][member.key]

      def objection_to(members) = @objection && members.lazy.filter_map(&@objection).first

      def describe(strangers)
        first = strangers.first
        others = " (and #{strangers.size - 1} more)" if strangers.size > 1
        "#{first} #{@digests[first.key] ? "is not a version that the gem knows" : "is not there"}#{others}"
      end

      # The storage can move only if every method that touches it is replaced along with it.
      def storage_user(results)
        replaced = results.select(&:native?).flat_map(&:parts).map(&:key)
        user = @definitions.values.find do |definition|
          !definition.key.start_with?(Member::PARSER) && definition.tokens.intersect?(Unit::STORAGE) &&
            !replaced.include?(definition.key)
        end
        "#{user.key.split("::").last} uses the registry's storage, and stays Lich's" if user
      end
    end
  end
end
