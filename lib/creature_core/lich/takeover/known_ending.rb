# frozen_string_literal: true

require_relative "../native/loader"
require_relative "source"

module CreatureCore
  module Takeover
    # Finds a version that the gem knows in a method that has only gained statements at its start, such as a guard.
    class KnownEnding
      MOST_NEW_STATEMENTS = 5

      # The LichAPI::Catalog::Version that the method ends as, or nil.
      attr_reader :version

      # `method` is a MethodText, and `history` the versions that it has had.
      def initialize(method, history)
        @method = method
        @statements = method.statements
        @new_count = (1...@statements.size).first(MOST_NEW_STATEMENTS).find do |count|
          digest = digest_without(count) if apart?(count)
          @version = history.find { |known| known.digest == digest }
        end
      end

      # The name for a private copy of the native method.
      def helper = :"creature_core_#{version.digest}"

      # The Ruby to put in place of each range of bytes.
      def replacements
        return {} unless version && Loader.loaded? && version.ref.native_method

        named, rest = @method.parameters
        bytes = @method.line_start(@statements[@new_count])...@method.bytes_of(@statements).end
        { bytes => "#{helper}(#{[*named, *("*#{rest}" if rest)].join(", ")})" }
      end

      private

      def digest_without(count)
        text = @method.text
        opening = text.byteslice(...@method.line_start(@statements.first))
        Source.new(opening + text.byteslice(@method.line_start(@statements[count])..)).definitions.first&.digest
      end

      # Whether only the parameters lead from the new statements to the old. A `*` one must still be an Array.
      def apart?(count)
        added = @statements.first(count)
        return false if added.last.last_lineno >= @statements[count].first_lineno

        named, = @method.parameters
        !(@method.assigned(added) - named).intersect?(@method.variables(@statements.drop(count)))
      end
    end
  end
end
