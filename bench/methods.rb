# frozen_string_literal: true

# Every other public method against Lich's, to show that none has become slower.
require_relative "support/operations"
require_relative "support/report"

abort Report::NO_LICH unless Subject.lich_dir

SCENE = "Scene.build(5, false); DR.feed_assess(ENTRY); " \
        "Scene.constants(DR_HOST: DR_ONE.class, GS_BARE: GS[IDS[4]], TEMPLATES: Lich::Gemstone::CreatureTemplate); nil"

def row(workers, name, code, scene)
  workers.each_value { |worker| worker.run(scene) }
  times = Report.race(workers, code)
  [name, Report.number(times["lich"]), *%w[takeover own].map { |mode| Report.ratio(times["lich"] / times[mode]) }]
end

Report.engines.each do |engine, flags|
  Worker.each_mode(*flags) do |workers|
    # First, while the gem's own classes still read only the templates that are asked for.
    rows = [row(workers, "`TEMPLATES['kobold']`, before `all`", "TEMPLATES['kobold']", SCENE)]
    rows += Operations::OTHERS.map { row(workers, "`#{_1}`", _1, "#{SCENE}; TEMPLATES.all; nil") }
    Report.table("Other methods, #{engine}", ["Call", "Lich, ns", "Takeover", "Own classes"], rows)
  end
end
