# frozen_string_literal: true

module Breaks
  # The specs that a break is tried on. They stop at their first failure, so those most likely to fail go first.
  module SpecOrder
    TOOLS = %w[spec/tools/feed spec/tools/cli spec/docs spec/tools/practice spec/layout_spec.rb].freeze
    ANSWERS = %w[spec/standalone/loading_spec.rb spec/lich/takeover/revisions_spec.rb
                 spec/lich/takeover/oddities_spec.rb].freeze

    # Few other specs reach a room, a tool or the bestiary, so their breaks are not tried on the rest.
    BY_PATH = {
      %r{/events/|/room/|/wrappers\.rb} => %w[spec/room spec/tools/practice/hunt_spec.rb spec/entries spec/tools/cli],
      %r{\Aext/} => %w[spec/lich/takeover/work_spec.rb spec/lich/takeover/oddities_spec.rb spec/lich/module
                       spec/standalone spec/room spec/lich spec],
      %r{/tools/(?:cli/)?(?:verify|report)} => ["spec/tools/verify/parts", ANSWERS.first, "spec/tools/verify",
                                                *ANSWERS],
      %r{/tools/(?:feed|replay|log_reader)} => [*TOOLS.first(3), "spec/tools/practice/hunt_spec.rb"],
      %r{/tools/} => [*TOOLS, "spec/tools", "spec/entries"],
      %r{/standalone/|/bestiary/} => ["spec/standalone", "spec/lich/takeover/bestiary_spec.rb", "spec/lich/module",
                                      "spec/tools/cli", "spec/entries", *ANSWERS],
      // => %w[spec/lich/patching spec/entries spec/tools/verify/report_spec.rb spec/lich/takeover spec]
    }.freeze

    def self.for(change) = BY_PATH.find { |pattern, _| pattern.match?(change.path) }.last
  end
end
