# frozen_string_literal: true

require_relative "../error"
require_relative "../interrupts"
require_relative "../lich_api/catalog"
require_relative "finding"
require_relative "rewrite"

module CreatureCore
  module Takeover
    # Decides for each of Lich's methods whether it goes native, whole or in part.
    class Recognition
      # `running` is the LoadedCode, if there is one. It may have reasons that the files do not show.
      def initialize(files, games, running = nil)
        @histories = LichAPI::Catalog.versions(games).group_by(&:ref)
        @places = @histories.keys.to_h { |ref| [ref, place_of(ref.full_key, files)] }.compact
        @constants = @histories.keys.select(&:constant?).group_by { |ref| ref.name.name }
        @objections = {}
        @running = running
      end

      # One for each method that Lich has, or should have.
      def findings
        @findings ||= @histories.keys.reject(&:constant?).filter_map do |ref|
          finding = judge_alone(ref) or next
          finding.digest = definition(ref)&.digest
          finding
        end
      end

      # The digest of everything in the files that the gem knows any version of, by key.
      def digests = @histories.keys.to_h { |ref| [ref.key, definition(ref)&.digest] }.compact

      # The digests of the expressions in those methods that could be made native, by their first lines.
      def statement_digests
        findings.filter_map { |finding| rewrite_of(finding.ref)&.digests }.reduce({}, :merge)
      end

      private

      # [file, definition], or nil. Of two files that have it, the later counts.
      def place_of(key, files)
        file = files.select { |candidate| candidate[key] }.last
        [file, file[key]] if file
      end

      def definition(ref) = @places[ref]&.last

      def version_of(ref)
        digest = definition(ref)&.digest
        @histories.fetch(ref).find { |version| version.digest == digest }
      end

      # Whatever goes wrong costs that one method, as when a Ruby lacks the parser that a Rewrite uses.
      def judge_alone(ref)
        Interrupts.put_off do
          judge(ref)
        rescue StandardError, ScriptError => e
          Finding.new(ref, "#{ref} could not be examined: #{Error.summary(e)}")
        end
      end

      def judge(ref)
        return absence_of(ref) unless definition(ref)

        version = version_of(ref)
        reason = @running&.mismatch(ref, *@places.fetch(ref))
        reason ||= objection_to(ref, definition(ref).tokens) if version
        return Finding.new(ref, reason) if reason
        return Finding.new(ref, nil, version) if version

        rewrite = rewrite_of(ref)
        Finding.new(ref, unknown(ref), nil, (rewrite if rewrite&.possible?))
      end

      def absence_of(ref)
        Finding.new(ref, "#{ref} is not there") if expected?(ref)
      end

      def unknown(ref) = "#{ref} is not a version that the gem knows"

      # Every Lich has what 5.20.1 had, until a revision removes it.
      def expected?(ref)
        first, *later = @histories.fetch(ref)
        removals = later.select { |version| version.digest == LichAPI::REMOVED }.map(&:revision)
        first.revision.name == :original && removals.none? { |revision| arrived?(revision) }
      end

      def arrived?(revision) = @histories.any? { |ref, (first)| first.revision.equal?(revision) && definition(ref) }

      # Known code is only as good as the constants among its tokens.
      def objection_to(ref, tokens)
        names = tokens.grep(/\A[A-Z]/)
        return if names.empty?

        constants = (@constants.keys & names).flat_map { |name| @constants.fetch(name) }
        constants.filter_map { |constant| objection_to_constant(constant) }.first || @running&.misreading(ref, names)
      end

      def objection_to_constant(ref)
        @objections.fetch(ref) do
          @objections[ref] = version_of(ref) ? @running&.mismatch(ref, *@places.fetch(ref)) : unknown(ref)
        end
      end

      def rewrite_of(ref)
        file, found = @places[ref]
        return unless found&.lines

        Rewrite.new(file, found, @histories.fetch(ref)) { |text| !objection_to(ref, text.b.scan(/\w+/)) }
      end
    end
  end
end
