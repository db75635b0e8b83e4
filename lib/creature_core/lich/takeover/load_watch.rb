# frozen_string_literal: true

module CreatureCore
  module Takeover
    # Waits for Lich to finish loading a file. Each of its files is one `module Lich ... end`.
    module LoadWatch
      class << self
        # Runs the block once, on the loading thread, and leaves no tracing on.
        def when_a_lich_file_ends(condition, &action)
          @trace&.disable
          @trace = TracePoint.new(:end) do |point|
            next unless point.self.equal?(Game.constant("Lich")) && condition.call

            point.disable
            action.call
          end
          @trace.enable
        end

        def waiting? = @trace&.enabled?
      end
    end
  end
end
