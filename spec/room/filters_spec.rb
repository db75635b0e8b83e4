# frozen_string_literal: true

RSpec.describe "a hunter's filters" do
  let(:gs) { CreatureCore.room(GS) }
  let(:dr) { CreatureCore.room(DR) }

  def assess(id, row) = DR.feed_assess(CreatureCore.parse_assess_line(row, [id.to_s, "99"]))

  context "in DragonRealms" do
    before do
      (1..4).each { DR.sync(_1, tag(:hostile)) }
      assess(1, "A rat (1: cursed and off balance) is behind you at melee range.")
      assess(2, "A cave troll (2: friendly and solidly balanced) is behind Corwin at pole weapon range.")
      assess(3, "A kobold (3: nimbly balanced) is flanking you at missile range.")
    end

    { melee: [1], pole: [], missile: [3], behind: [1], flanking: [3], facing: [], off_balance: [1], cursed: [1],
      friendly: [2], assessed: [1, 2, 3] }.each do |filter, expected|
      it "gives #{expected} for #{filter}, and the rest for not_#{filter}" do
        expect([filter, "not_#{filter}"].map { ids(dr.query(_1)) }).to eq [expected, [1, 2, 3, 4] - expected]
      end
    end

    it "takes a phrase of a name only where matches? does", rules: :lich_5_20 do
      assess(3, "A big cave troll (3: nimbly balanced) is flanking you at missile range.")
      found = -> { ["troll", "Cave Troll"].map { ids(dr.query(named: _1)) } }
      expect { CreatureCore.rules = :current }.to change(&found).from([[2, 3], [2]]).to([[2, 3], [2, 3]])
    end

    it "gives matches? an entry that is not ASCII as it is" do
      DR[4].apply_room_name("an Élan wisp")
      expect([ids(dr.query(named: "élan WISP")), ids(dr.query(named: %w[élan rat]))]).to eq [[4], [1]]
    end

    it "allocates nothing for count" do
      query = dr.query(:targetable, :melee, :behind, :cursed, :off_balance, except: "kobold", id: 1)
      expect([query.count, allocations { query.count }]).to eq [1, 0]
    end

    it "leaves Lich's own in_room alone" do
      expect([DR.in_room(:melee), DR.targets(:not_melee)]).to eq [[], []]
    end
  end

  context "in GemStone" do
    before do
      gemstone(1, :hostile).add_damage(30)
      gemstone(2, :hostile, :MiniBoss, name: "cave troll").add_damage(105)
      gemstone(3, name: "animated slush")
      gemstone(4, :hostile, :stunned, name: "k\xD6bold".b)
    end

    { { hp_below: 30 } => [1], { hp_below: 30.1 } => [1, 2], { not_hp_below: 30 } => [2, 3, 4],
      { named: "Troll" } => [2], { named: ["the CAVE troll", :kobold] } => [1, 2], { named: "cave" } => [],
      { named: "köbold" } => [4], { except: %w[troll slush] } => [1, 4], { not_named: "troll", id: [1, 2] } => [1],
      { id: ["#1", "3", 4] } => [1, 3, 4], { id: { 2 => :boss }.each_key } => [2], { not_id: 1 } => [2, 3, 4],
      { named: nil } => [], { id: nil } => [], { except: nil } => [1, 2, 3, 4], { except: [nil, ""] } => [1, 2, 3, 4],
      { any_of: [:stunned, { hp_below: 30 }] } => [1, 4], { any_of: { id: 3, named: "troll" } } => [2, 3] }
      .each do |keywords, expected|
      it("gives #{expected} for #{keywords}") { expect(ids(gs.query(**keywords))).to eq expected }
    end

    it "gives the weak, the undead and the bosses" do
      expect(%i[low_hp undead boss].map { ids(gs.query(_1)) }).to eq [[1], [3], [2]]
    end

    it "keeps its own copy of a list" do
      names = [+"troll"]
      query = gs.query(named: names)
      names.first.replace("kobold")
      expect(ids(query)).to eq [2]
    end

    it "runs a block last, on the asking thread, and no more than it must" do
      asked = []
      query = gs.query(:targetable, :not_low_hp) { |creature| asked << [creature.id, Thread.current] }
      expect([query.first, asked]).to eq [GS[2], [[2, Thread.current]]]
    end

    it "reads the clock again after a block" do
      [1, 2].each { GS[_1].add_status(:web, 5) }
      expect(ids(gs.query(:web) { travel(10) })).to eq [1]
    end

    it "waits for what a block asks for" do
      expect(gs.wait_for(:targetable, timeout: 0) { |creature| creature.noun == "troll" }).to eq GS[2]
    end

    it "keeps its block and its lists through a compaction" do
      query = gs.query(named: %w[troll kobold], id: [2, 3]) { |creature| creature.id > 1 }
      Creatures.move_every_object
      expect(ids(query)).to eq [2]
    end

    it "takes no script's top-level def for a reader of Lich's" do
      expect(evaluate(<<~RUBY)).to eq [1, 0]
        require "creature_core/gemstone"
        Lich::Gemstone::CreatureTemplate.load_all(#{Creatures::TEMPLATES.inspect})
        Object.include(Module.new { def matches?(_, _) = raise; def boss = true })
        Lich::Gemstone::Creature.register("kobold", 1)
        [CreatureCore.room.query(named: "kobold").count, CreatureCore.room.query(:boss).count]
      RUBY
    end

    it "prefers a flag of Lich's that has the same name", if: RUBY_VERSION >= "3.2" do
      stub_const("Lich::Common::CreatureBase::KNOWN_FLAG_NAMES", %w[undead].freeze)
      GS[1].add_status(:undead)
      expect(ids(gs.query(:undead))).to eq [1]
    end
  end

  { %i[gs not_melee] => "the filter :not_melee is for DragonRealms, and this is GemStone",
    %i[dr low_hp] => "the filter :low_hp is for GemStone, and this is DragonRealms",
    [:dr, { hp_below: 30 }] => "the filter :hp_below is for GemStone, and this is DragonRealms",
    %i[dr named] => "the filter :named needs a value",
    [:dr, { melee: true }] => "the filter :melee takes no value",
    %i[dr behnid] => "unknown filter :behnid in DragonRealms; did you mean :behind?",
    [:gs, { not_name: "rat" }] => "unknown filter :not_name in GemStone; did you mean not_named:?",
    [:gs, { hp_below: "30" }] => 'hp_below takes a percentage, not "30"',
    [:gs, { hp_below: Float::NAN }] => "hp_below takes a percentage, not NaN",
    [:gs, { id: "rat" }] => 'id takes ids such as 1234 or "#1234", not "rat"',
    [:gs, { id: 1.. }] => 'id takes ids such as 1234 or "#1234", not 1..',
    [:gs, { except: [/rat/] }] => "except takes nouns and names, not /rat/; use a block for anything else" }
    .each do |(game, filter), message|
    it "refuses #{filter} in #{game}" do
      expect { CreatureCore.room(game).query(filter) }.to raise_error(ArgumentError, message)
    end
  end
end
