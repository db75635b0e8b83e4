# frozen_string_literal: true

# How cost and memory grow with the room.
require_relative "support/report"

SIZES = [5, 500, 5000, 50_000].freeze
MOST_FOR_LICH = 5000 # its roster is quadratic
ID_STEPS = { "in sequence" => 1, "sharing 32 low bits" => 1 << 32 }.freeze
CALLS = { "Room refresh" => "DR.clear_room; IDS.each { |id| DR.sync(id, TAG) }",
          "`targets(:prone)`" => "DR.targets(:prone)" }.freeze

def nanoseconds_each(worker, code, size, step)
  worker.run("Scene.crowd(#{size}, #{step}); nil")
  Report.number(Report.race({ worker: }, code)[:worker] / size)
end

def cost_rows(workers)
  workers.flat_map do |mode, worker|
    CALLS.to_a.product(ID_STEPS.first(mode == "lich" ? 1 : 2)).map do |(name, code), (ids, step)|
      sizes = mode == "lich" ? SIZES.select { _1 <= MOST_FOR_LICH } : SIZES
      [name, mode, ids, *sizes.map { nanoseconds_each(worker, code, _1, step) }].values_at(0...(SIZES.size + 3))
    end
  end
end

puts RUBY_DESCRIPTION
Worker.each_mode do |workers|
  Report.table("Bytes for each of 10,000 creatures, with the index", ["Game", *workers.keys],
               %w[GS DR].map { |game| [game, *workers.values.map { _1.run("Scene.bytes_each(:#{game}, 10_000)") }] })
  headings = ["Call", "Code", "Ids", *SIZES.map { Report.number(_1) }]
  Report.table("Nanoseconds a creature, by the size of the room", headings,
               cost_rows(workers.except(("own" if workers.size > 1))))
end
