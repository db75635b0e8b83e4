# frozen_string_literal: true

require_relative "../../differential/helper_edits"

RSpec.describe "each revision of Lich", :slow do
  include OnLich

  def on_stand_in(revision, &) = in_folder(StandInLich.files(revision), &)

  { original: { registry: "5.20", statuses: "5.20", hostiles: "5.20", facade: "5.20" },
    lower_case_statuses: { registry: "5.20", statuses: "5.21", snapshots: "5.20" },
    sightings: { registry: "5.22", statuses: "5.21", snapshots: "5.22", hit_points: "5.20" },
    link_nouns: %i[registry flags snapshots hostiles facade assess feeds].to_h { [_1, "5.23"] } }
    .each do |revision, versions|
    it "says which code each unit follows at #{revision}" do
      status = on_lich("require 'creature_core'; CreatureCore.status", revision:)
      expect(status.transform_values { _1[:lich] }).to include(versions)
    end
  end

  StandInLich.releases.each_with_index do |(version, revision), index|
    it "is all native at #{version}" do
      status = on_lich("require 'creature_core'; CreatureCore.status", revision: revision.name)
      expect(status.values).to have_attributes(size: 11).and all(include(native: true))
    end

    it "gives the same answers as Ruby at #{version}" do
      on_stand_in(revision.name) do |lich|
        expect(Differential.first_difference(%w[takeover], index + 1, 20_000, "LICH_DIR" => lich)).to be_nil
      end
    end
  end

  it "has each of its methods in spec/stand_in" do
    expect(CreatureCore::LichAPI::REVISIONS.flat_map { StandInLich.missing(_1) }).to eq []
  end

  # Otherwise the stand-in would be taken for an older Lich, and the new branch would never run.
  it "has a since(...) in spec/stand_in if the C branches on it" do
    named = { "ext/**/*.[ch]" => /cc_follows\([A-Z_]+, (\w+)\)/, "spec/stand_in/**/*.erb" => /since\(:(\w+)\)/ }
    in_c, in_stand_in = named.map do |files, pattern|
      Dir["#{Processes::ROOT}/#{files}"].flat_map { |path| File.binread(path).scan(pattern) }
    end
    expect([in_c.empty?, in_c - in_stand_in]).to eq [false, []]
  end

  it "gives the same answers on a revision that the gem has not been told of" do
    on_stand_in(:link_nouns) do |lich|
      unseen = { "LICH_DIR" => lich, "KNOWN_UP_TO" => "sightings" }
      expect(Differential.first_difference(%w[takeover], 6, 10_000, unseen)).to be_nil
    end
  end

  it "goes by each method's own revision, where max_hp is newer than current_hp" do
    code = <<~RUBY
      require "creature_core"
      kobold = GS.register("kobold", 1).tap { _1.add_damage(20) && _1.max_hp }
      kobold.sync_crtr_status("hostile" => "1", "health" => "9", "maxhealth" => "10")
      [not_native, Array.new(2) { GS.targets.size }]
    RUBY
    older = StandInLich.files(:original).fetch("lib/gemstone/creature.rb")[/def current_hp.*/]
    expect(on_lich(code, file: "lib/gemstone/creature.rb") { _1.sub(/def current_hp.*/, older) }).to eq [[], [0, 0]]
  end

  it "leaves a thin method to Lich where all that it would do is call Ruby" do
    code = 'require "creature_core"; in_c?(:valid_target?, DR.register(nil, 1))'
    expect([on_lich(code), on_lich(code, env: { "KNOWN_UP_TO" => "sightings" })]).to eq [true, false]
  end

  [%w[DR dragonrealms condition? cursed? friendly?],
   %w[GS gemstone ucs_expired? ucs_position ucs_tierup]].each do |facade, folder, called, *thin|
    it "leaves #{thin.join(" and ")} to a Lich that has changed #{called}" do
      code = "require 'creature_core'; #{thin}.map { in_c?(_1, #{facade}.register(nil, 1)) }"
      body = /def #{Regexp.escape(called)}.*? = \K/
      edited = on_lich(code, file: "lib/#{folder}/creature.rb") { _1.sub(body, "nil || ") }
      expect([on_lich(code), edited]).to eq [[true, true], [false, false]]
    end
  end

  (1..12).each do |seed|
    it "gives the same answers after the edits of seed #{seed}" do
      on_stand_in(seed.odd? ? :link_nouns : :original) { expect(Edits.first_difference(_1, seed, 2000)).to be_nil }
    end
  end

  %i[original link_nouns].each_with_index do |revision, index|
    it "gives the same answers at #{revision} when every method that the gem does not know changes the creature" do
      on_stand_in(revision) do |lich|
        edits = HelperEdits.new(lich)
        unknown = edits.names - CreatureCore::LichAPI::Catalog.method_names - ["tell"] # Lich has no such helper
        expect([unknown, edits.first_difference(unknown, index + 2, 3000)]).to match [include("add_damage"), nil]
      end
    end
  end

  %w[clear_stun_estimate crtr_flags? template last_seen_at resolve_noun].each do |name|
    it "gives the same answers when #{name} changes the creature" do
      on_stand_in(:link_nouns) { expect(HelperEdits.new(_1).first_difference([name], 2, 3000)).to be_nil }
    end
  end

  it "makes a method native once its digest is added, whatever else matches an earlier revision" do
    code = 'require "creature_core"; [in_c?(:forget), CreatureCore.status[:registry][:lich]]'
    expect(on_lich(code, env: { "KNOWN_UP_TO" => "shared_facade" })).to eq [false, "5.22"]
    expect(on_lich(code)).to eq [true, "5.23"]
  end

  it "passes the module's specs on the real Lich", :lich do
    skip "they describe 5.20.1" if Subject.current_lich?
    rspec = Gem.bin_path("rspec-core", "rspec")
    outcome = run_ruby(rspec, "#{Processes::ROOT}/spec/lich/module", env: { "SUBJECT" => "takeover" })
    expect(outcome).to have_attributes(status: 0, out: /\d{2,} examples, 0 failures/)
  end

  it "is all native on the real Lich", :lich do
    status = evaluate('Subject.load("takeover"); CreatureCore.status', "-r#{Processes::ROOT}/spec/support/subject")
    expect(status.values).to all(include(native: true))
  end
end
