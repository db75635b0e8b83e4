# frozen_string_literal: true

RSpec.describe "waiting for a condition" do
  let!(:gs) { CreatureCore.room(GS) }
  let!(:dr) { CreatureCore.room(DR) }
  let(:feed) { CreatureCore::Feed.new(game: :dr) }

  def waiting(&) = wait_until_asleep(Thread.new(&))

  it "gives what the block gives, or nil at the timeout" do
    expect([gs.wait_until { 7 }, gs.wait_until(timeout: 0.01) { false }]).to eq [7, nil]
  end

  it("needs a block") { expect { gs.wait_until }.to raise_error(ArgumentError, /needs a block/) }

  it "passes on the block's error, and stops waiting" do
    expect { gs.wait_until { raise IOError } }.to raise_error(IOError)
    expect(CreatureCore::Room.journals.values.flat_map(&:waiters)).to eq []
  end

  it "wakes when a timer runs out" do
    creature = gemstone(1).tap { _1.add_status(:web, 0.05) }
    expect(gs.wait_until { creature.statuses.empty? }).to be true
  end

  { add_damage: [5], "name=": ["rat"], "noun=": ["rat"], add_injury: ["head"], amputate!: ["leftArm"], smite!: [],
    mark_fatal_crit!: [], set_ucs_position: ["good"], set_ucs_tierup: ["jab"], clear_smote: [],
    add_stun_estimate: [2] }.each do |write, arguments|
    it "wakes for #{write}" do
      creature = gemstone(1)
      skip "this Lich has no #{write}" unless creature.respond_to?(write)
      before = creature.inspect
      waiter = waiting { gs.wait_until { creature.inspect != before } }
      creature.public_send(write, *arguments)
      expect(waiter.value).to be true
    end
  end

  it "wakes for a wound, an assess and a name" do
    kobold = gemstone(1)
    rat = DR.sync(1, {})
    waiters = [waiting { gs.wait_for(:low_hp) }, waiting { dr.wait_for(named: "rat") }, waiting { dr.wait_for(:pole) }]
    writes = [-> { kobold.add_damage(35) }, -> { rat.apply_room_name("a rat") },
              -> { DR.feed_assess(id: 1, range: :pole) }]
    expect(writes.zip(waiters).map { |write, waiter| write.call.then { waiter.value } }).to eq [kobold, rat, rat]
  end

  { "dies" => Wire.status(1, :hostile, :dead), "leaves" => Wire.status(2, :hostile) }.each do |fate, last_tag|
    it "ends when the target #{fate}, and not while the room is being listed" do
      feed << Wire.list << Wire.status(1, :hostile) << Wire.prompt
      target = dr.query(:targetable, id: 1)
      waiter = waiting { dr.wait_until { target.empty? } }
      [Wire.list, Wire.status(2, :hostile), Wire.status(1, :hostile), Wire.prompt, Wire.list, last_tag].each do |line|
        expect((feed << line) && sleeps_on?(waiter)).to be true
      end
      feed << Wire.prompt
      expect(waiter.value).to be true
    end
  end

  it "takes no answer from a try during which a refresh began" do
    feed << Wire.list << Wire.status(1, :hostile) << Wire.prompt
    expect(dr.wait_until(timeout: 0) { Thread.new { feed << Wire.list }.join && DR.in_room.empty? }).to be_nil
  end

  it "tries at once on the thread that is refreshing" do
    [1, 2].each { gemstone(_1) }
    GS.clear_room
    expect(gs.wait_until(timeout: 0) { GS.in_room }).to eq []
  end

  it "takes no creature for unnamed before the prompt has had its turn to name it" do
    waiter = waiting { dr.wait_for(:unnamed) }
    feed << Wire.list(Wire.bold("a rat")) << Wire.status(1)
    expect(sleeps_on?(waiter)).to be true
    feed << Wire.prompt << Wire.status(2) << Wire.prompt
    expect(waiter.value).to be DR[2]
  end

  { "except:" => [{ except: "rat" }], "not_named:" => [{ not_named: "rat" }],
    "a block" => [{}, ->(creature) { creature.noun != "rat" }] }.each do |means, (keywords, block)|
    it "lets no creature past #{means} before the prompt has named it" do
      waiter = waiting { dr.wait_for(:targetable, **keywords, &block) }
      feed << Wire.list(Wire.bold("a rat"), Wire.bold("a bat")) << Wire.status(1, :hostile) << Wire.status(2, :hostile)
      expect(sleeps_on?(waiter)).to be true
      feed << Wire.prompt
      expect(waiter.value).to be DR[2]
    end
  end
end
