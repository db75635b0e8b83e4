# frozen_string_literal: true

require "English"

require_relative "../../lich/game"
require_relative "describe"
require_relative "transcript"

module CreatureCore
  module Verify
    # Takes the place of the parts of Lich that a child process does not load.
    module StandIns
      Target = Struct.new(:id)

      # Answers nil to any call that it has no method for.
      module Silent
        private

        def method_missing(*) = nil

        def respond_to_missing?(*) = false
      end

      # Any constant that Lich's code looks for and does not find.
      module Absent
        extend Silent

        def self.const_missing(_name) = self
      end

      # Prepended to Module.
      module Gaps
        def const_missing(name) = to_s.match?(/\A(?:#<Class:)?Lich\b/) ? Absent : super
      end

      class << self
        def fill_gaps_in_lich = Module.prepend(Gaps)

        # Lich's parser rescues its own errors, and logs them. The block gets each.
        def hear_errors(&block)
          Game.constant("Lich").extend(Silent).define_singleton_method(:log) { |_text| $ERROR_INFO&.then(&block) }
        end

        # What Lich would show the player is one more answer.
        def hear_messages
          Object.define_method(:respond) do |line|
            Transcript.answer("  #{Describe.call(line)}")
            nil
          end
          Object.send(:private, :respond)
        end

        # The block gives the ids in the game's own list of targets.
        def list_targets(&ids)
          game_objects = Object.const_set(:GameObj, Module.new.extend(Silent))
          game_objects.define_singleton_method(:targets) { ids.call.map { |id| Target.new(id) } }
        end
      end
    end
  end
end
