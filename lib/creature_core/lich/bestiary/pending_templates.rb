# frozen_string_literal: true

require_relative "../patching/patch_lock"

module CreatureCore
  module Bestiary
    # Stands in for Lich's Hash of templates. A lookup builds one template. Any other use builds them all, and is
    # passed on to the Hash, so no code ever sees a part of it.
    class PendingTemplates < BasicObject
      %i[== !=].each { |name| undef_method(name) if method_defined?(name) } # ;hmr runs this again

      # The block gets the Hash once that is full.
      def initialize(files, hash, &on_full)
        @files = files
        @hash = hash
        @on_full = on_full
        @found = {}
      end

      def [](key)
        known = @found[key]
        return known if known

        template = @files&.find(key)
        @found[key] = template if template
      end

      def to_hash
        files = @files or return @hash
        templates, = files.read_all({}) { nil } # Lich would have met the problems with its debug output off
        PatchLock.change do
          next unless @files

          @found = @hash.update(templates)
          @on_full.call(@hash)
          @files = nil
        end
        @hash
      end

      private

      def method_missing(...) = to_hash.__send__(...)

      def respond_to_missing?(name, all) = to_hash.respond_to?(name, all)
    end
  end
end
