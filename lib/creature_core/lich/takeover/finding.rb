# frozen_string_literal: true

module CreatureCore
  module Takeover
    # What becomes of one of Lich's methods. It has a `version` if the gem knows it, and otherwise a
    # `reason`, and a `rewrite` if some of its statements can go native.
    Finding = Struct.new(:ref, :reason, :version, :rewrite, :digest) do
      # @implements Finding

      # What CreatureCore.status says of each unit.
      def self.by_unit(findings) = findings.group_by { |finding| finding.ref.unit }.transform_values { sum_up(_1) }

      # How much of those units is native, in a few words.
      def self.coverage(units)
        whole = units.count { |_, unit| unit[:native] }
        partly = units.count { |_, unit| unit[:partly] }
        "#{whole} of #{units.size} parts native#{", #{partly} partly" if partly.positive?}"
      end

      def self.sum_up(findings)
        first, *others = findings.filter_map(&:reason)
        return { native: true, lich: latest_version(findings) } unless first

        unit = { native: false, reason: others.empty? ? first : "#{first} (and #{others.size} more)" }
        findings.any?(&:runs_c?) ? unit.merge(partly: true) : unit
      end

      def self.latest_version(findings)
        findings.map { |finding| finding.version.revision }.max_by { LichAPI::REVISIONS.index(_1) }.version
      end

      def overridden = Finding.new(ref, "#{ref} has been overridden by other code", nil, nil, digest)

      def runs_c? = version ? !ref.native_method.nil? : !rewrite.nil?
    end
  end
end
