# frozen_string_literal: true

module CreatureCore
  module Standalone
    # A LICH_VERSION. It matters only to a Lich that has no creature code of its own to go by.
    class Release
      def initialize(version)
        @version = version
        @series = series_of(version)
      end

      # A Lich between the two calls methods that only the current rules have. With no Lich, they are the default.
      def rules = @series.empty? || after?(:lich_5_20) ? :current : :lich_5_20

      def rules_label = "Lich #{VERSIONS.fetch(rules)}"

      # A sentence for a Lich that is newer than any rules, or nil.
      def warning
        return unless after?(:current)

        "Lich #{@version} has no creature code of its own, and the gem's is that of #{rules_label}. " \
          "Update the gem, or put Lich's creature files back."
      end

      private

      def series_of(version) = version.to_s.split(".").first(2).map(&:to_i)
      def after?(rules) = (@series <=> series_of(VERSIONS.fetch(rules))) == 1
    end
  end
end
