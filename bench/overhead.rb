# frozen_string_literal: true

# What the gem adds to the rest of Lich: to scripts that define things, to the collector and to the bestiary.
require_relative "support/operations"
require_relative "support/report"

exit unless Subject.lich_dir

SYNC = "DR.sync(ID, TAG)"
TEMPLATES = "Lich::Gemstone::CreatureTemplate"
CHANGES = {
  "A script's top-level `def`" => "Lich::Common.module_eval('def helper = 1')",
  "A script's top-level constant" => "Lich::Common.module_eval('HELPER = 1')",
  "A new method in `CreatureInstance`" => "DR_ONE.class.class_eval('def helper = 1')",
  "An override of `has_status?`" => "GS_ONE.class.class_eval('def has_status?(name) = super')"
}.freeze
OTHERS = {
  "Reading `$creature_debug`" => "$creature_debug",
  "A template that has been used" => "#{TEMPLATES}['kobold']",
  "A name with no template" => "#{TEMPLATES}['field rabbit']",
  "A minor collection" => "GC.start(full_mark: false)",
  "A full collection" => "GC.start"
}.freeze

def row(what, lich, gem) = [what, Report.number(lich), Report.number(gem), Report.ratio(gem / lich)]

Worker.each_mode(modes: %w[lich takeover]) do |workers|
  workers.each_value { |worker| worker.run("Scene.build(5, false); $VERBOSE = nil") }
  rows = OTHERS.map { |what, code| row(what, *Report.race(workers, code).values) }
  rows += CHANGES.flat_map do |what, code|
    timing = "Timing.each_step(#{[code, SYNC].inspect})"
    times = Report.best_in_turns { workers.values.map { _1.run(timing) }.transpose.flatten }
    [row(what, *times.first(2)), row("… and the next `sync`", *times.last(2))]
  end
  Report.table("What the gem adds", ["What", "Lich, ns", "With the gem, ns", "Times as long"], rows)
end
