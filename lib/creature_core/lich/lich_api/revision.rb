# frozen_string_literal: true

module CreatureCore
  module LichAPI
    # One change to Lich, and the `version` of Lich that brought it. `groups` has, for each unit, the digest of
    # every method or constant that the change touched.
    class Revision
      # Only single files are known from between 5.20.1 and 5.23, and not which release had them first.
      ESTIMATED = %w[5.21 5.22].freeze

      # A version, as a player should read it.
      def self.describe(version) = ESTIMATED.include?(version) ? "Lich #{version} or so" : "Lich #{version}"

      attr_reader :name, :version, :groups

      def initialize(name, version, **groups)
        @name = name
        @version = version
        @groups = groups
      end
    end
  end
end
