# frozen_string_literal: true

# What is paid once, in a running Lich. Each figure is the median of several new processes, which take turns.
require_relative "../spec/support/routes"
require_relative "support/live"
require_relative "support/report"

abort Report::NO_LICH unless Subject.lich_dir

RUNS = 61 # single logins vary by half
TEMPLATE = "Lich::Gemstone::CreatureTemplate['kobold'] or raise"
TAKEOVER = "require 'creature_core'; CreatureCore.status.values.all? { _1[:native] } or raise"
PART_TAKEOVER = "require 'creature_core'; CreatureCore.status.values.any? { _1[:partly] } or raise"

def cost(game, code, folder = Subject.lich_dir) = LiveLich.run(game, folder:) { |lich| Live.cost(lich, code) }

def own_classes
  worker = Worker.new("own")
  [worker.run("Timing.seconds { #{TEMPLATE} }") * 1000, nil]
ensure
  worker&.close
end

Routes.on_copy(:plain, Subject.lich_dir) do |edited|
  base = "#{edited}/lib/common/creature/creature_base.rb"
  File.write(base, File.read(base).gsub(/^(?= *(?:apply_filters\(|CRTR_CLASSIFICATION_FLAGS\.each))/, "@edited = 1\n"))
  cases = {
    "GemStone, to the first template: Lich" => -> { cost(:gs, TEMPLATE) },
    "GemStone, to the first template: with the gem" => -> { cost(:gs, "#{TAKEOVER}; #{TEMPLATE}") },
    "GemStone, the takeover alone" => -> { cost(:gs, TAKEOVER) },
    "GemStone, the takeover with three methods edited" => -> { cost(:gs, PART_TAKEOVER, edited) },
    "DragonRealms, the takeover" => -> { cost(:dr, TAKEOVER) },
    "The first template with the gem's own classes" => -> { own_classes }
  }
  rows = cases.keys.zip(Array.new(RUNS) { cases.values.map(&:call) }.transpose).map do |what, runs|
    milliseconds, megabytes = runs.transpose
    [what, Report.median(milliseconds).round, megabytes.all? ? Report.median(megabytes).round(1) : ""]
  end
  puts RUBY_DESCRIPTION
  Report.table("Start-up", %w[What ms MB], rows)
end
