# frozen_string_literal: true

# A hunter's queries, against the plain Ruby that they stand for: on Lich alone, and on Lich with the gem.
require_relative "support/report"

HUNTS = File.expand_path("support/hunts.rb", __dir__)

# `plain` is what a script would write. Its IGNORED is in lower case already, which spares it that work.
Question = Struct.new(:game, :filters, :plain) do
  def name = "#{game == "GS" ? "GemStone" : "DragonRealms"} `#{filters}`"

  def query = "#{game}_ROOM.query(#{filters})"
end

NOT_IGNORED = "IGNORED.none? { |entry| entry == c.noun || entry == c.name }"
OLDER_MATCH = "entry == c.noun || entry == c.name.sub(/\\A(?:an?|the|some) /, '')"
NOT_MATCHED = "IGNORED.none? { |entry| #{Subject.current_lich? ? "c.matches?(entry)" : OLDER_MATCH} }".freeze
QUESTIONS = [
  ["GS", ":targetable, :not_undead, hp_below: 80, except: IGNORED",
   "GS.targets.select { |c| !c.template&.undead && c.hp_percent&.<(80) && #{NOT_IGNORED} }"],
  ["GS", ":targetable, :not_prone, :low_hp", "GS.targets(:not_prone).select(&:low_hp?)"],
  ["GS", 'named: "troll"', "GS.in_room.select { |c| c.noun.casecmp?('troll') || c.name.casecmp?('troll') }"],
  ["DR", ":targetable, :melee, :not_friendly, except: IGNORED",
   "DR.targets.select { |c| c.range == :melee && !c.friendly? && #{NOT_MATCHED} }"],
  ["DR", ":targetable, :not_prone, any_of: %i[behind off_balance]",
   "DR.targets(:not_prone).select { |c| (c.relation == 'behind' && c.target == 'you') || c.off_balance? }"],
  ["DR", ":behind", "DR.in_room.select { |c| c.relation == 'behind' && c.target == 'you' }"]
].map { Question.new(*_1) }.freeze

# Nanoseconds for the query, the query compiled anew, and the plain Ruby in each worker.
def measure(workers, gem, question)
  gem.run("Scene.constants(QUERY: #{question.query}); nil")
  answers = [gem.run("QUERY.map(&:id)"), *workers.values.map { _1.run("#{question.plain}.map(&:id)") }]
  abort "#{question.name} gave #{answers}" unless answers.uniq.size == 1 && answers.first.any?

  Report.best_in_turns do
    [gem.time("QUERY.to_a"), gem.time("#{question.query}.to_a"), *workers.values.map { _1.time(question.plain) }]
  end
end

def row(question, (kept, anew, *plain))
  against = plain.flat_map { |time| [Report.number(time), Report.ratio(time / kept)] }
  [question.name, Report.number(kept), Report.number(anew), *against]
end

modes = Worker.modes.first(2)
headings = ["Query", "Kept, ns", "Compiled anew, ns",
            *modes.flat_map { [_1 == "lich" ? "Plain Ruby, ns" : "Plain Ruby with the gem, ns", "Ratio"] }]
Report.engines.each do |engine, flags|
  Worker.each_mode(*flags, modes:) do |workers|
    workers.each_value { _1.run("require #{HUNTS.inspect}; Hunts.build; nil") }
    rows = QUESTIONS.map { |question| row(question, measure(workers, workers[modes.last], question)) }
    Report.table("A hunter's queries, #{engine}", headings, rows)
  end
end
