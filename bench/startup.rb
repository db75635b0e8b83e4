# frozen_string_literal: true

# What is paid once. Each figure is the median of several new processes.
# A takeover starts from a collected heap, or it would be charged for the garbage of Lich's own start.
require_relative "../spec/live/live_lich"
require_relative "../spec/support/routes"
require_relative "support/report"
require_relative "support/streams"

abort Report::NO_LICH unless Subject.lich_dir

RUNS = 9

def median_milliseconds(&) = (Array.new(RUNS, &).sort[RUNS / 2] * 1000).round(1)

def first_lookup(mode)
  worker = Worker.new(mode)
  worker.run("Timing.seconds { Lich::Gemstone::CreatureTemplate['kobold'] or abort 'no kobold' }")
ensure
  worker&.close
end

def takeover(game, folder = Subject.lich_dir)
  LiveLich.run(game, folder:) do |lich|
    lich.value_of("Lich::Gemstone::CreatureTemplate.load_all && 1") if game == :gs
    seconds = Float(lich.value_of("GC.start; t = Time.now; require 'creature_core'; Time.now - t"))
    wanted = folder == Subject.lich_dir ? "all? { _1[:native] }" : "any? { _1[:partly] }"
    lich.value_of("CreatureCore.status.values.#{wanted}") == "true" ? seconds : abort("the takeover went wrong")
  end
end

# With a new first line in each method that has known statements.
def edited_takeover
  Routes.on_copy(:plain, Subject.lich_dir) do |copy|
    base = "#{copy}/lib/common/creature/creature_base.rb"
    File.write(base, File.read(base).gsub(/^ *def (?:sync_crtr_status|targets|in_room)\(.*\n/) { "#{_1}@edited = 1\n" })
    median_milliseconds { takeover(:gs, copy) }
  end
end

puts RUBY_DESCRIPTION
Report.table("Milliseconds", %w[What Median], [
               *Streams::GAMES.map { |game, name| ["Takeover in #{name}", median_milliseconds { takeover(game) }] },
               ["Takeover in GemStone, with three methods edited", edited_takeover],
               ["First bestiary lookup, Lich", median_milliseconds { first_lookup("lich") }],
               ["First bestiary lookup, own classes", median_milliseconds { first_lookup("own") }]
             ])
