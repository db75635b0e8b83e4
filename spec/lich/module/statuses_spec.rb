# frozen_string_literal: true

RSpec.describe "statuses and queries", rules: :lich_5_20 do
  it "treats a tag as a whole snapshot, but leaves statuses that tags never carry" do
    creature = gemstone(1, :hostile, :immobile, :prone)
    creature.add_status(:blind)
    creature.sync_crtr_status(tag(:stunned, :MiniBoss).merge("prone" => "0"))
    expect(creature.statuses).to eq %w[blind stunned]
    expect(%i[hostile mini_boss].map { |flag| creature.crtr_flag?(flag) }).to eq [false, true]
  end

  it "runs timers on a stubbed Time.now" do
    travel(0)
    creature = gemstone(1, :calmed)
    creature.add_status(:web)
    expect([7, 1, 7].map { |seconds| travel(seconds) && creature.statuses }).to eq [%w[calm web], %w[calm], []]
  end

  it "reads the clock only for a tag that starts a timer" do
    creature = gemstone(1)
    travel(0)
    [tag(:prone), tag(:calmed)].each { |attributes| creature.sync_crtr_status(attributes) }
    expect(Time).to have_received(:now).once
  end

  it "runs timers on the real clock" do
    creature = gemstone(1, :calmed)
    expect(creature.status_timestamps["calm"]).to be_within(5).of(Time.now + 15)
    creature.status_timestamps["calm"] = Time.now
    expect([GS.in_room(:calm), creature.status]).to eq [[], []]
  end

  it "keeps a timer that is set beyond any clock" do
    gemstone(1).add_status(:web, 10**30)
    expect(ids(GS.in_room(:web))).to eq [1]
  end

  it "adds nothing when the duration is no number" do
    creature = gemstone(1)
    expect { creature.add_status(:web, "soon") }.to raise_error(TypeError)
    expect(creature.statuses).to eq []
  end

  describe "filters" do
    before do
      gemstone(1, :hostile)
      gemstone(2, :hostile, :prone)
      gemstone(3, :hostile, :dead, :prone)
      gemstone(4)
    end

    { [] => [1, 2, 3, 4], %i[not_dead prone] => [2], %w[not_hostile] => [4], %i[prnoe] => [], %i[not_prnoe] => [],
      %i[immobile] => [] }.each do |filters, expected|
      it("gives #{expected} for in_room#{filters}") { expect(ids(GS.in_room(*filters))).to eq expected }
    end

    it("gives living hostiles as targets") { expect(ids(GS.targets) + ids(GS.targets(:not_prone))).to eq [1, 2, 1] }

    it "allocates only a query's result, and nothing for a lookup, a predicate or an unchanged tag" do
      id = "2".b
      same = tag(:hostile, :prone)
      creature = DR.sync(id, same)
      CreatureCore::Native.pinned_time = Time.now # once stubbed, Time.now is called for good, and allocates
      GS[1].add_status(:web, 600)
      queries = allocations { GS.targets(:not_prone) && GS.in_room(:not_dead, :prone) }
      others = allocations do
        GS[id].muckled?
        GS[1].valid_target?
        creature.has_status?("prone")
        DR.sync(id, same)
      end
      expect([queries, others]).to eq [2, 0]
    end
  end

  describe "GemStone's valid_target?" do
    { ["animated corpse", "corpse"] => false, ["Animated slush", "slush"] => true, %w[animatedness thing] => true,
      ["spectral arm", "ARMS"] => false, ["huge palpus", "palpi"] => false, ["giant armadillo", "armadillo"] => true,
      ["ghostly kraken tentacle", "tentacle"] => true, [nil, nil] => true,
      [nil, "claw"] => false }.each do |(name, noun), valid|
      it "is #{valid} for #{name.inspect}, #{noun.inspect}" do
        expect(gemstone(1, name:, noun:).valid_target?).to be valid
      end
    end
  end

  it "counts as muckled only what stops a creature from acting" do
    statuses = %w[webbed stunned sleeping immobilized rooted prone calm]
    muckled = statuses.select.with_index { |name, id| gemstone(id).tap { _1.add_status(name) }.muckled? }
    expect(muckled).to eq statuses.first(5)
  end

  describe "hit points" do
    it "come from the bestiary, and stop at zero" do
      creature = gemstone(1, :hostile, name: "glowing kobold")
      creature.add_damage("31")
      expect([creature.max_hp, creature.hp_percent, creature.low_hp?, creature.muckled?]).to eq [40, 22.5, true, false]
      creature.add_damage(100)
      expect([creature.current_hp, creature.dead?, creature.muckled?, GS.targets]).to eq [0, true, true, []]
    end

    it "fall back on the combat tracker's setting, and then on 400" do
      creature = gemstone(1, name: "stranger")
      expect(creature.max_hp).to eq 400
      stub_const("Lich::Gemstone::Combat::Tracker", double(fallback_hp: 350))
      expect(creature.max_hp).to eq 350
      allow(Lich::Gemstone::Combat::Tracker).to receive(:fallback_hp).and_raise("not ready")
      expect(creature.max_hp).to eq 400
    end
  end

  it "asks the tracker once for a whole query" do
    stub_const("Lich::Gemstone::Combat::Tracker", tracker = double(fallback_hp: 350))
    [1, 2].each { |id| gemstone(id, :hostile, name: "stranger") }
    expect(GS.targets.size).to eq 2
    expect(tracker).to have_received(:fallback_hp).once
  end

  it "ignores a tracker's setting that is missing or not positive" do
    unannounced = Class.new { def method_missing(*) = 7 }.new # rubocop:disable Style/MissingRespondToMissing
    found = [unannounced, double(fallback_hp: 0), double(fallback_hp: nil)].map do |tracker|
      stub_const("Lich::Gemstone::Combat::Tracker", tracker)
      gemstone(1, name: "stranger").max_hp
    end
    expect(found).to eq [400] * 3
  end

  it "prints debug lines on standard output where there is no respond" do
    $creature_debug = true
    expect { DR.register("rat", 1) }.to output("--- rat (1): registered\n").to_stdout
  end

  it "prints debug lines through respond" do
    lines = []
    host = new_host { define_method(:respond) { |line| lines << line } }
    host.define_singleton_method(:respond) { |line| lines << line }
    host.debug_on(:active)
    host.register("rat", "7").sync_crtr_status(tag(:calmed, :hostile))
    host.clear_room
    expect(lines).to eq ["--- rat (7): registered", "--- rat (7): +status: calm (expires in 15s)",
                         "--- rat (7): crtrStatus: calm=true, hostile=true", "--- room: roster cleared (1 creature)"]
  end
end
