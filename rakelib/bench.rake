# frozen_string_literal: true

floor_folder = "tmp/floor/#{RUBY_VERSION}"
floor = File.expand_path("#{floor_folder}/floor.#{RbConfig::CONFIG["DLEXT"]}")

file floor => FileList["bench/floor/*"] do
  mkdir_p floor_folder
  ruby File.expand_path("bench/floor/extconf.rb"), chdir: floor_folder
  sh "make", chdir: floor_folder
end

desc "Time the headline operations, queries, a subscriber, what the gem adds, and edited copies of the Lich in LICH_DIR"
task bench: %w[bench:headline bench:queries bench:events bench:overhead bench:edits]

namespace :bench do
  desc "Time the headline operations, against Lich if LICH_DIR is set"
  task(headline: [:compile, floor]) { ruby "bench/headline.rb", floor }

  { instructions: "Count the instructions of the headline operations, with callgrind",
    queries: "Time a hunter's queries against the plain Ruby that they stand for",
    events: "Time what a subscriber and a wait cost",
    overhead: "Time what the gem adds to the rest of Lich",
    edits: "Time the headline operations on edited copies of Lich",
    methods: "Time every public method against Lich's, with 1, 5 and 200 creatures",
    growth: "Measure memory and the cost of large rooms",
    startup: "Time the takeover and the first bestiary lookup",
    replay: "Time replay against Lich's parser, and watch its memory on a long log",
    whole_lich: "Measure what the gem saves a running Lich",
    practice: "Time the practice world with 1,000 creatures" }.each do |name, purpose|
    desc purpose
    task(name => :compile) { ruby "bench/#{name}.rb" }
  end
end
