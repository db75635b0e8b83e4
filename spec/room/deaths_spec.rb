# frozen_string_literal: true

RSpec.describe "deaths in a room" do
  include Wire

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

  it "reports a death by damage once, for a creature that has had no tag" do
    creature = GS.register("kobold", 1)
    events = room.subscribe(:died)
    expect([creature.add_damage(40) && drain(events), creature.sync_crtr_status(tag(:dead)) || drain(events)])
      .to eq [[[:died, 1]], []]
  end

  %i[lich_5_20 current].each do |rules|
    it "lets no estimate kill a creature that has had a tag, under the rules #{rules}", rules: do
      creature = gemstone(1, :hostile)
      events = room.subscribe(:died)
      creature.add_damage(400)
      expect([creature.dead?, drain(events)]).to eq [true, []]
      creature.sync_crtr_status(tag(:dead))
      expect(drain(events)).to eq [[:died, 1]]
    end
  end

  it "reports the real death of a creature that an estimate took for dead before its first tag" do
    creature = GS.register("kobold", 1).tap { _1.add_damage(40) }
    events = room.subscribe(:died)
    [tag(:hostile), tag(:dead)].each { creature.sync_crtr_status(_1) }
    expect(drain(events)).to eq [[:died, 1]]
  end

  it "has a creature die once, until a whole room has shown it alive again" do
    creature = gemstone(1, :hostile)
    events = room.subscribe(:died)
    tags = [{ "health" => "0", "maxhealth" => "40" }, {}, tag(:dead), {}, tag(:dead), {}]
    tags.each { creature.sync_crtr_status(_1) }
    expect([drain(events), room.settle && (creature.sync_crtr_status(tag(:dead)) || drain(events))])
      .to all eq [[:died, 1]]
  end

  it "reports a death by the server's figures" do
    creature = gemstone(1, :hostile)
    events = room.subscribe(:died)
    %w[5 0 -3].each { |health| creature.sync_crtr_status({ "health" => health, "maxhealth" => "90" }) }
    expect(drain(events)).to eq [[:died, 1]]
  end

  it "follows dead? when the tracker's fallback changes in mid-fight" do
    stub_const("Lich::Gemstone::Combat::Tracker", tracker = Struct.new(:fallback_hp).new(100))
    creature = GS.register("stranger", 1)
    events = room.subscribe(:died)
    creature.add_damage(50)
    tracker.fallback_hp = 200
    expect([100, 50].map { |damage| creature.add_damage(damage) && drain(events) }).to eq [[], [[:died, 1]]]
  end

  it "runs no override of one creature's methods" do
    creature = GS.register("kobold", 1)
    events = room.subscribe(:died)
    %i[dead? template statuses crtr_flag?].each { |name| creature.define_singleton_method(name) { |*| raise name } }
    creature.add_damage(39)
    expect { creature.add_damage(1) }.to change { drain(events) }.from([]).to([[:died, 1]])
  end

  %i[gs dr].product(%i[lich_5_20 current]) do |game, rules|
    context "with a corpse that comes into sight, in #{game}, under the rules #{rules}", rules: do
      let(:feed) { CreatureCore::Feed.new(game:) }
      let!(:events) { CreatureCore.room(game).subscribe(:entered, :left, :died) }

      define_method(:boar) do |*flags, name: "boar"|
        game == :gs ? list(gemstone_item(1, name, *flags)) : list(bold("a #{name}")) + status(1, *flags)
      end

      def story(*bursts) = bursts.each { feed << (_1 + prompt) } && drain(events).map(&:first)

      it "has it die if it hid here alive, and only once" do
        expect(story(boar, list, boar(:dead), list, boar(:dead))).to eq %i[entered left entered died left entered]
      end

      it "has it die if its corpse has another name" do
        expect(story(boar, list, boar(:dead, name: "carcass")).count(:died)).to eq 1
      end

      it "has it only enter if you have been away" do
        away = "<nav rm='2'/>\n#{list}"
        back = "<nav rm='1'/>\n#{boar(:dead)}"
        expect([story(boar, away, back), story(list, boar, list, away, back)].map { _1.count(:died) }).to eq [0, 0]
      end
    end
  end

  it "follows the moves that Lich's parser reads" do
    stub_const("XMLData", AssessParser.build(Object))
    events = room.subscribe(:died)
    [1, 2].each do |id|
      gemstone(id) && GS.clear_room
      XMLData.move if id == 2
      room.settle && gemstone(id, :dead)
    end
    expect(drain(events)).to eq [[:died, 1]]
  end

  it "has a creature that hid in the last room only enter as a corpse in this one" do
    stub_const("XMLData", AssessParser.build(Object))
    events = room.subscribe(:died)
    gemstone(1) && GS.clear_room
    room.settle && XMLData.move
    gemstone(1, :dead)
    expect(drain(events)).to eq []
  end

  it "takes nobody for hidden after a clear" do
    events = room.subscribe(:died)
    gemstone(1) && GS.clear
    gemstone(1, :dead)
    expect(drain(events)).to eq []
  end
end
