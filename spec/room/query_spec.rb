# frozen_string_literal: true

RSpec.describe "a room's queries" do
  let(:room) { CreatureCore.room(GS) }

  before do
    { 1 => %i[hostile], 2 => %i[hostile prone], 3 => %i[hostile dead prone], 4 => %i[stunned] }.each do |id, flags|
      gemstone(id, *flags)
    end
  end

  { [] => [1, 2, 3, 4], %i[prone not_dead] => [2], %w[targetable] => [1, 2], %i[not_targetable] => [3, 4],
    %i[muckled] => [3, 4], %i[prone not_prone] => [] }.each do |filters, expected|
    it("gives #{expected} for #{filters}") { expect(ids(room.query(*filters))).to eq expected }
  end

  it "takes any_of" do
    expect(ids(room.query(:not_dead, any_of: %i[prone not_hostile]))).to eq [2, 4]
    expect(room.query(any_of: []).to_a).to eq []
  end

  it "looks at the live room each time" do
    query = room.query(:stunned)
    expect { GS[1].add_status(:stunned) }.to change { ids(query) }.from([4]).to([1, 4])
  end

  it "judges creatures that are not in the room" do
    query = room.query(:prone)
    creatures = GS.all.tap { GS.clear_room }
    expect([ids(query.among([nil, *creatures].each)), creatures.map { query.match?(_1) }])
      .to eq [[2, 3], [false, true, true, false]]
  end

  { in_room: :hostile, apply_filters: :hostile, targets: :targetable }.each do |name, filter|
    it "goes by an override of #{name}" do
      allow(Lich::Gemstone::CreatureInstance).to receive(name).and_return([GS[2]])
      expect(ids(room.query(filter))).to eq [2]
    end
  end

  it "takes an override of apply_filters to decide who is targetable" do
    allow(Lich::Gemstone::CreatureInstance).to receive(:apply_filters).and_return([GS[4]])
    expect(ids(room.query(:targetable).among(GS.all))).to eq [4]
  end

  it "goes by an override of has_status?" do
    GS[1].define_singleton_method(:has_status?) { |name| name == "kneeling" }
    expect(ids(room.query(:kneeling))).to eq [1]
  end

  it "follows flags that are numbered anew, or cannot be numbered", if: RUBY_VERSION >= "3.2" do
    query = room.query(any_of: %i[stunned dead])
    names = Lich::Common::CreatureBase::KNOWN_FLAG_NAMES
    found = [names.reverse.freeze, names.reverse, ["Odd", *names].freeze].map do |replacement|
      stub_const("Lich::Common::CreatureBase::KNOWN_FLAG_NAMES", replacement)
      ids(query)
    end
    expect(found).to eq [[3, 4]] * 3
  end

  it "has room for 64 filters", if: RUBY_VERSION >= "3.2" do
    names = Array.new(65) { "flag#{_1}" }
    stub_const("Lich::Common::CreatureBase::KNOWN_FLAG_NAMES", names)
    expect(room.query(*names.first(64)).to_a).to eq []
  end

  it "refuses more filters than it has room for" do
    ids = Array.new(65) { { id: _1 } }
    expect([-> { room.query(*ids) }, -> { room.query(any_of: ids) }]).to all raise_error(ArgumentError, /at most 64/)
    [[["prone"], [0, 0]], [[["id"]], [0, 0]], [[], nil]].each do |wrong|
      expect { CreatureCore::Native::Matcher.compile(nil, *wrong, nil) }.to raise_error(TypeError)
    end
  end

  it "is Enumerable" do
    query = room.query(:hostile)
    expect([query.count(GS[2]), query.count(&:muckled?), query.any?(String), ids(query.first(2)), query.max_by(&:id)])
      .to eq [1, 1, false, [1, 2], GS[3]]
  end

  it "takes a block or an argument wherever an Array would" do
    query = room.query(:hostile)
    expect([query.any? { _1.id == 4 }, query.any?(GS[2].class), query.count(nil), query.first(0)])
      .to eq [false, true, 0, []]
    expect([query.each.size, query.each(&:itself), query.empty?, room.query(:calm).empty?])
      .to eq [3, query, false, true]
  end

  it "takes filters in lists, and any_of alone, and names each once" do
    query = room.query([:hostile, [:hostile]], :not_dead, any_of: :prone)
    expect([ids(query), query.names, query.inspect])
      .to eq [[2], %i[hostile dead prone], "#<CreatureCore::Room::Query GemStone hostile, dead, prone>"]
    expect(query.names).to be_frozen
  end

  it "counts the room that it began with, though a refresh lands in the middle" do
    GS[2].define_singleton_method(:valid_target?) { GS.clear_room || GS.register("kobold", 1) }
    expect(room.query(:targetable).count).to eq 2
  end

  it "allocates nothing for count, any? and first" do
    query = room.query(:targetable, :prone)
    expect([query.count, query.any?, query.first]).to eq [1, true, GS[2]]
    expect(allocations { query.count && query.any? && query.first }).to eq 0
  end

  { prnoe: ":prone", immobile: ":immobilized", calmed: ":calm", not_ded: ":not_dead" }.each do |wrong, right|
    it "suggests #{right} for #{wrong.inspect}" do
      expect { room.query(wrong) }.to raise_error(ArgumentError, /did you mean #{right}\?/)
      expect { room.wait_for(any_of: [wrong]) }.to raise_error(ArgumentError, /did you mean #{right}\?/)
    end
  end

  it "names a filter that is like no other, and lists them" do
    message = /\Aunknown filter "xyzzy" in GemStone; the filters are .*prone.*, muckled, .*, hp_below:\z/
    expect { room.query("xyzzy") }.to raise_error(ArgumentError, message)
  end

  it "knows :muckled in GemStone only" do
    expect { CreatureCore.room(DR).query(:muckled) }.to raise_error(ArgumentError, /DragonRealms/)
  end

  it "needs to be told the game only when both are loaded" do
    expect { CreatureCore.room }.to raise_error(ArgumentError, /both games/)
    expect(evaluate('require "creature_core/dragonrealms"; CreatureCore.room.to_h[:game]')).to eq "dr"
  end

  it "takes a game's module, its class or its code, and names anything else" do
    expect([GS, GS[1].class, :gs].map { ids(CreatureCore.room(_1).query(:stunned)) }).to eq [[4]] * 3
    expect { CreatureCore.room("gs") }.to raise_error(ArgumentError, /\A"gs" is not a loaded game/)
  end

  it "says so when no game has loaded yet" do
    allow(CreatureCore::Game).to receive(:loaded).and_return([])
    expect { CreatureCore.room }.to raise_error(CreatureCore::Error, /not loaded its creature files/)
  end

  it "writes no terminal control into JSON" do
    GS[1].name = "a\e\x7F\u009B"
    expect(room.to_json).to include('"a\u001b\u007f\u009b"')
  end

  it("names its game when inspected") { expect(room.inspect).to eq "#<CreatureCore::Room GemStone>" }

  it "gives all that an assess said of a creature" do
    said = { relation: "facing", range: :pole, target: "a rat", target_id: "8", target_number: 2 }
    DR.feed_assess(id: 7, name: "A bat", number: 1, status: "cursed and off balance", **said)
    expect(CreatureCore.room(DR).to_h[:creatures].first)
      .to include(**said, range: "pole", assess_number: 1, assess_status: "cursed and off balance", balance: "off",
                          conditions: ["cursed"])
  end

  it "gives the snapshot that replay prints" do
    log = Wire.list(Wire.gemstone_item(7, "k\xF6bold".b, :hostile, :prone)) + Wire.prompt(50)
    printed = command("replay", "--json", "--rules", "lich_5_20", input: log).out
    CreatureCore.now = Time.at(50)
    expect("#{room.to_json}\n").to eq printed
    expect(room.to_h[:creatures]).to eq [{ id: 7, name: "köbold", noun: "köbold", statuses: ["prone"],
                                           flags: ["hostile"], targetable: true, current_hp: 400, max_hp: 400 }]
  end
end
