# frozen_string_literal: true

require_relative "method_ref"
require_relative "revisions"

module CreatureCore
  module LichAPI
    # What follows from REVISIONS.
    module Catalog
      # A method as one revision left it.
      Version = Struct.new(:ref, :revision, :digest)

      class << self
        # Every version of every method that those games have, oldest first.
        def versions(games = Game::ALL, revisions = REVISIONS)
          all = revisions.flat_map do |revision|
            revision.groups.flat_map do |unit, digests|
              digests.map { |key, digest| Version.new(ref_for(key, unit), revision, digest) }
            end
          end
          all.select { |version| version.ref.part_of?(games) }
        end

        # The last version of each method that is there after the named revisions.
        def after(names, games)
          chosen = versions(games, REVISIONS.select { |revision| names.include?(revision.name) })
          chosen.to_h { |version| [version.ref.key, version] }.values.reject { |version| version.digest == REMOVED }
        end

        def units(games) = versions(games).map { |version| version.ref.unit }.uniq

        def method_names = versions.map { |version| version.ref.name.name }.uniq

        def method_names_by_module
          versions.map(&:ref).group_by { |ref| ref.path[/\w+\z/] }.transform_values { |refs| refs.map { _1.name.name } }
        end

        private

        # All versions of a method share one, and a takeover lists them several times.
        def ref_for(key, unit)
          @refs ||= {}
          @refs[key] ||= MethodRef.new(key, unit)
        end
      end
    end
  end
end
