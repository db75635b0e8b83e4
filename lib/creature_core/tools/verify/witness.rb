# frozen_string_literal: true

require_relative "describe"
require_relative "transcript"

module CreatureCore
  module Verify
    # Passes each call on to its target, and first writes it down, so that a difference can show its arguments.
    class Witness < BasicObject
      def initialize(target)
        @target = target
      end

      private

      def respond_to_missing?(name, _private) = @target.respond_to?(name)

      def method_missing(name, *arguments, **options, &)
        shown = options.empty? ? arguments : [*arguments, options]
        Transcript.detail("#{Describe.call(@target)}.#{name}(#{shown.map { Describe.call(_1) }.join(", ")})")
        @target.public_send(name, *arguments, **options, &)
      end
    end
  end
end
