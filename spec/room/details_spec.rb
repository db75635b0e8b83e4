# frozen_string_literal: true

RSpec.describe "assesses and wounds as events" do
  let(:gs) { CreatureCore.room(GS) }
  let(:dr) { CreatureCore.room(DR) }

  def assess(id) = DR.feed_assess({ id:, name: "A rat", status: "off balance", range: :melee })

  def wrapped?(name) = Lich::DragonRealms::CreatureInstance.instance_method(name).original_name != name

  it "go only to a subscription that names them" do
    plain = [gs, dr].map(&:subscribe)
    named = [gs, dr].map { _1.subscribe(:assessed, "hp_changed") }
    gemstone(1).add_damage(5)
    assess(2)
    expect(plain.map { drain(_1) }).to eq [[[:entered, 1]], [[:entered, 2]]]
    expect(named.map { drain(_1) }).to eq [[[:hp_changed, 1]], [[:assessed, 2]]]
  end

  it "tell of every assess, even one that says the same at the same instant" do
    CreatureCore.now = Time.at(100)
    events = dr.subscribe(:entered, :assessed)
    2.times { assess(1) }
    DR.sync(1, tag(:hostile))
    expect(drain(events)).to eq [[:entered, 1], [:assessed, 1], [:assessed, 1]]
  end

  it "tell of wounds and healing before a death, but not of a first tag or a miss" do
    events = gs.subscribe(:hp_changed, :died)
    kobold = GS.register("kobold", 1)
    heard = %w[30 30 35 0].map { kobold.sync_crtr_status("health" => _1, "maxhealth" => "40") || drain(events) }
    expect(heard).to eq [[], [], [[:hp_changed, 1]], [[:hp_changed, 1], [:died, 1]]]
  end

  it "start from how things stand, for a subscription that joins another" do
    earlier = [gs, dr].map(&:subscribe)
    kobold = gemstone(1).tap { _1.add_damage(5) }
    assess(2)
    later = [gs, dr].map { _1.subscribe(:assessed, :hp_changed) }
    kobold.add_damage(1) && assess(2)
    expect(later.map { drain(_1) }).to eq [[[:hp_changed, 1]], [[:assessed, 2]]]
    expect(earlier.map { drain(_1) }).to eq [[[:entered, 1]], [[:entered, 2]]]
  end

  it "leave a creature's template to be looked up by whoever first asks" do
    events = gs.subscribe(:hp_changed)
    expect([gemstone(1).instance_variable_defined?(:@template), drain(events)]).to eq [false, []]
  end

  it "follow an override of current_hp, and tell once of a number that is made anew each time" do
    kobold = gemstone(1)
    script = CreatureCore::Patch.new
    script.define(kobold.class, :current_hp, proc { Rational(81, 2) - damage_taken })
    events = gs.subscribe(:hp_changed)
    kobold.add_damage(1)
    expect(Array.new(2) { events.next(timeout: 0)&.type }).to eq [:hp_changed, nil]
  ensure
    script.undo
  end

  it "need wrappers only while somebody names them" do
    plain = dr.subscribe
    before = wrapped?(:feed_assess)
    detailed = dr.subscribe(:assessed)
    dr.subscribe.close
    expect([before, wrapped?(:feed_assess), detailed.close || wrapped?(:feed_assess)]).to eq [false, true, false]
    expect([wrapped?(:add_status), plain.close || wrapped?(:add_status)]).to eq [true, false]
  end
end
