# frozen_string_literal: true

require_relative "../../spec/support/subject"

# What is timed, as code over Scene's constants.
module Operations
  # `calls` is how many calls the code makes; `floor` names the Floor method that returns such a result.
  Operation = Struct.new(:name, :code, :target, :floor, :calls)

  REFRESH = "DR.clear_room; j = 0; while j < IDS.size; DR.sync(IDS[j], TAGS[j]); j += 1; end"
  PARSE = "PARSER.parse_assess_line(LINE, LINKS#{", NOUNS" if Subject.current_lich?})".freeze
  FULL = "`register`, registry full"

  HEADLINE = [
    ["`Creature[id]`", "DR[ID]", 2, :same],
    ["`has_status?`", "DR_ONE.has_status?('stunned')", 2, :same],
    ["`muckled?`", "GS_ONE.muckled?", 3, :same],
    ["`in_room`", "DR.in_room", 6, :array],
    ["`in_room(:not_dead, :prone)`", "DR.in_room(:not_dead, :prone)", 15, :array],
    ["DragonRealms `targets`", "DR.targets", 7, :array],
    ["GemStone `targets`", "GS.targets", 12, :array],
    ["GemStone `targets(:not_prone)`", "GS.targets(:not_prone)", 12, :array],
    ["`sync`, unchanged", "DR.sync(ID, TAG)", 25, :same],
    ["`sync`, changed", "DR.sync(ID, OTHER_TAG); DR.sync(ID, TAG)", 15, :same, 2],
    ["Room refresh", REFRESH, 25, :same],
    ["`parse_assess_line`", PARSE, 8, :hash_of],
    ["`feed_assess`", "DR.feed_assess(ENTRY)", 8, :same],
    [FULL, "DR.clear_room; DR.register(nil, Scene.new_id)", 50, :same]
  ].map { |name, code, target, floor, calls = 1| Operation.new(name, code, target, floor, calls) }.freeze

  # A full registry is rare, and would lift the mean by a quarter.
  EVERYDAY = HEADLINE.reject { |operation| operation.name == FULL }.freeze
  WITH_A_SUBSCRIBER = HEADLINE.select { |operation| operation.name.match?(/sync|refresh|feed_assess/) }.freeze
end
