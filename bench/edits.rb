# frozen_string_literal: true

# The mean of the headline operations on a Lich that the gem does not wholly know.
require "tmpdir"

require_relative "../spec/differential/edits"
require_relative "support/operations"
require_relative "support/report"

exit unless Subject.lich_dir

ROUNDS = [Report::ROUNDS / 3, 1].max
ORDINARY_EDIT = "raise ArgumentError, 'switched off' if $creature_module_off\n"
STORAGE_METHOD = "def newest = @instances.values.last\n"
SEVERAL = %w[sync_crtr_status targets register crtr_flag? feed_assess self.sync].freeze
FILES = Edits.files_of(Subject.lich_dir)

def opening(name) = /^ *def #{Regexp.escape(name)}(?:\(.*\))?\n/

# The last line of a method's own, unless that ends a block.
def before_last_line(name) = /^( *)def #{Regexp.escape(name)}(?:\(.*\))?\n(?:(?!\1end).*\n)*?(?=\1  (?!end)\S.*\n\1end)/

def edited(names, place = :opening)
  FILES.transform_values do |text|
    names.reduce(text) { |so_far, name| so_far.gsub(send(place, name)) { _1 + ORDINARY_EDIT } }
  end
end

def with_several(place)
  edited(SEVERAL, place).tap { _1[Edits::BASE] = _1[Edits::BASE].sub(opening("all")) { |all| STORAGE_METHOD + all } }
end

# Several classes may have a method of one name. Each is edited in a copy of its own.
def single_edits(name)
  FILES.flat_map do |path, text|
    text.to_enum(:scan, opening(name)).map { Regexp.last_match.end(0) }.map do |at|
      ["One edit, to `#{name}` (#{path.delete_prefix("lib/")}:#{text[0, at].count("\n")})",
       FILES.merge(path => text.dup.insert(at, ORDINARY_EDIT))]
    end
  end
end

def mean(env)
  Worker.each_mode(modes: %w[lich takeover], env:) do |workers|
    workers.each_value { |worker| worker.run("Scene.build(5, false); nil") }
    speedups = Operations::EVERYDAY.map do |operation|
      Report.race(workers, operation.code, ROUNDS).then { |times| times["lich"] / times["takeover"] }
    end
    Report.geometric_mean(speedups)
  end
end

def mean_on(files)
  templates = Dir.glob("lib/gemstone/creatures/*.rb", base: Subject.lich_dir)
  bestiary = templates.to_h { |name| [name, File.binread(File.join(Subject.lich_dir, name))] }
  Dir.mktmpdir { |copy| mean("LICH_DIR" => StandInLich.write(files.merge(bestiary), copy)) }
end

names = CreatureCore::LichAPI::Catalog.method_names.flat_map { |name| [name, "self.#{name}"] }
names &= SEVERAL if ENV["BENCH_QUICK"]
singly = names.flat_map { single_edits(_1) }.map { |change, files| [change, mean_on(files)] }.sort_by(&:last)

whole = { "#{SEVERAL.size} edits, and a new method that reads the storage" => -> { mean_on(with_several(:opening)) },
          "The same, each before its method's last line" => -> { mean_on(with_several(:before_last_line)) } }
whole["Unedited, knowing only revisions up to B"] = -> { mean("KNOWN_UP_TO" => "sightings") } if Subject.current_lich?
rows = singly + whole.map { |change, run| ["#{change}, median of five", Report.median(Array.new(5) { run.call })] }
Report.table("Edited Lich", ["Change", "Mean of 13"], rows.map { |change, speedup| [change, Report.ratio(speedup)] })
