# frozen_string_literal: true

require_relative "calls"

module CreatureCore
  module Verify
    # Puts right in Lich the wrong answers that docs/differences.md lists, so that any other difference shows.
    module Corrections
      ALL = %w[moving unbalanced].freeze
      POSITIONS = ["behind", "in front of", "beside", "next to", "facing", "flanking", "advancing on", "to face",
                   "to left of", "to right of", "to the left of", "to the right of"].freeze
      MOVING = /\A(moving #{Regexp.union(POSITIONS)})\s+(.+)\z/
      SAMPLE = "A rat (1: badly unbalanced) is moving behind you at melee range."

      # Prepended to Lich's XMLParser.
      module Parser
        def parse_assess_line(*) = Corrections.mend(super)
      end

      @applied = []
      @rows = 0

      class << self
        # How many assess rows have been put right.
        attr_reader :rows

        # Those that this process gets right already. The gem does so only in methods that it has taken over.
        def in_force
          { "moving" => -> { Calls.parser.parse_assess_line(SAMPLE, ["1"])[:target] },
            "unbalanced" => -> { creature_class.allocate.send(:parse_assess_status, "badly unbalanced").first } }
            .select { |_, question| ask(question) }.keys
        end

        def apply(names = ALL)
          @applied = names
          Game.constant(LichAPI::PARSER).prepend(Parser)
          lichs = creature_class.balance_pattern if names.include?("unbalanced")
          return unless lichs.is_a?(Regexp)

          @patterns = [lichs, Regexp.new(lichs.source.sub(":im)", ":im|un)"), lichs.options)]
          creature_class.instance_variable_set(:@balance_pattern, @patterns.last)
        end

        def mend(entry)
          return entry unless entry.is_a?(Hash)

          moved = with_target(entry) if @applied.include?("moving")
          @rows += 1 if moved || other_balance?(entry)
          moved || entry
        end

        private

        def creature_class = Game::DRAGONREALMS.host

        def ask(question)
          question.call
        rescue StandardError
          false
        end

        def with_target(entry)
          found = entry[:relation] && entry[:target].nil? && MOVING.match(entry[:relation]) or return
          target = found[2].strip
          linked = entry[:self] || !target.casecmp?("you")
          entry.merge(relation: found[1], target:, target_id: (entry[:target_id] if linked))
        end

        # Only a creature's status is read for its balance.
        def other_balance?(entry)
          @patterns && entry[:id] && !entry[:pc] && @patterns.map { |pattern| entry[:status][pattern] }.uniq.size > 1
        end
      end
    end
  end
end
