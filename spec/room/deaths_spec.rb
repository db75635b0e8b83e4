# frozen_string_literal: true

RSpec.describe "deaths in a room" do
  let(:room) { CreatureCore.room(GS) }

  it "has a corpse only enter, with or without a refresh around it" do
    events = [CreatureCore.room(DR), room].map(&:subscribe)
    DR.sync(1, tag(:dead, :prone))
    gemstone(1, :dead, :prone)
    [DR, GS].each(&:clear_room)
    DR.sync(2, tag(:dead, :prone))
    gemstone(2, :dead, :prone)
    expect(events.map { drain(_1) }).to all eq [[:entered, 1], [:entered, 2]]
  end

  it "has a newcomer die by its second tag, before the prompt" do
    events = room.subscribe(:died)
    GS.clear_room
    gemstone(1, :hostile).sync_crtr_status(tag(:dead))
    expect(drain(events)).to eq [[:died, 1]]
  end

  it "reports a death by damage, once" do
    creature = gemstone(1, :hostile)
    events = room.subscribe(:died)
    creature.add_damage(40)
    creature.sync_crtr_status(tag(:dead))
    expect(drain(events)).to eq [[:died, 1]]
  end

  it "reports a death by the server's figures" do
    creature = gemstone(1, :hostile)
    events = room.subscribe(:died)
    %w[5 0 -3].each { |health| creature.sync_crtr_status({ "health" => health, "maxhealth" => "90" }) }
    expect(drain(events)).to eq [[:died, 1]]
  end

  it "follows dead? when the tracker's fallback changes in mid-fight" do
    stub_const("Lich::Gemstone::Combat::Tracker", tracker = Struct.new(:fallback_hp).new(100))
    creature = gemstone(1, name: "stranger")
    events = room.subscribe(:died)
    creature.add_damage(50)
    tracker.fallback_hp = 200
    expect([100, 50].map { |damage| creature.add_damage(damage) && drain(events) }).to eq [[], [[:died, 1]]]
  end

  it "runs no override of one creature's methods" do
    creature = gemstone(1, :hostile)
    events = room.subscribe(:died)
    %i[dead? template statuses crtr_flag?].each { |name| creature.define_singleton_method(name) { |*| raise name } }
    creature.add_damage(39)
    expect { creature.add_damage(1) }.to change { drain(events) }.from([]).to([[:died, 1]])
  end
end
