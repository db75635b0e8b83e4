# frozen_string_literal: true

# Every other public method against Lich's, to show that none has become slower.
require_relative "support/operations"
require_relative "support/report"

abort Report::NO_LICH unless Subject.lich_dir

SCENE = "Scene.build(5, false); DR.feed_assess(ENTRY); " \
        "Scene.constants(DR_HOST: DR_ONE.class, GS_BARE: GS[IDS[4]], TEMPLATES: Lich::Gemstone::CreatureTemplate); " \
        "TEMPLATES.all; nil"

Report.engines.each do |engine, flags|
  Worker.each_mode(*flags) do |workers|
    rows = Operations::OTHERS.map do |operation|
      workers.each_value { |worker| worker.run(SCENE) }
      times = Report.race(workers, operation.code)
      ratios = %w[takeover own].map { |mode| Report.ratio(times["lich"] / times[mode]) }
      ["`#{operation.name}`", Report.number(times["lich"]), *ratios]
    end
    Report.table("Other methods, #{engine}", ["Call", "Lich, ns", "Takeover", "Own classes"], rows)
  end
end
