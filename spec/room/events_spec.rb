# frozen_string_literal: true

RSpec.describe "a room's events" do
  let(:room) { CreatureCore.room(DR) }
  let(:feed) { CreatureCore::Feed.new(game: :dr) }

  # Each argument is an id and its flags.
  def refresh(*tags) = feed << (Wire.list + tags.map { |tag| Wire.status(*tag) }.join + Wire.prompt)

  def drain(events)
    Enumerator.produce { events.next(timeout: 0) }.take_while(&:itself).map { [_1.type, _1.creature.id, *_1.name] }
  end

  it "tells of a status that a script removes, and of a death that only a new maximum shows" do
    CreatureCore.rules = :current
    creature = GS.register("stranger", 9).tap { _1.sync_crtr_status("health" => "0") }
    creature.add_status(:blind)
    news = CreatureCore.room(GS).subscribe(:status_removed, :died)
    creature.remove_status(:blind)
    types = [news.next(timeout: 0)&.type]
    creature.sync_crtr_status("health" => "0", "maxhealth" => "40")
    expect(types << news.next(timeout: 0)&.type).to eq %i[status_removed died]
  end

  it "tells of a known creature that a script marks as present" do
    creature = GS.register("stranger", 9)
    GS.clear_room
    news = CreatureCore.room(GS).settle.subscribe(:entered)
    creature.class.mark_in_room(9)
    expect(news.next(timeout: 0)&.creature).to be creature
  end

  it "tells at once of a known creature that comes back, and of all that leave with a clear" do
    creature = GS.register("stranger", 9)
    GS.clear_room
    news = CreatureCore.room(GS).settle.subscribe(:entered, :left)
    told = [-> { GS.register("stranger", 9) }, -> { GS.clear }].map do |change|
      change.call
      news.next(timeout: 0)&.to_a
    end
    expect(told).to eq [[:entered, creature, nil, nil], [:left, creature, nil, nil]]
  end

  it "tells of a death by damage at the fallback hit points" do
    creature = GS.register("stranger", 9)
    news = CreatureCore.room(GS).subscribe(:died)
    expect([399, 1].map { |damage| creature.add_damage(damage) && news.next(timeout: 0)&.type }).to eq [nil, :died]
  end

  it "tells a creature's story in order" do
    events = room.subscribe
    [[[1, :hostile]], [[1, :hostile, :stunned]], [[1, :dead]], []].each { |tags| refresh(*tags) }
    expect(drain(events)).to eq [[:entered, 1], [:status_added, 1, :stunned], [:status_removed, 1, :stunned],
                                 [:flag_changed, 1, :hostile], [:flag_changed, 1, :dead], [:died, 1], [:left, 1]]
  end

  it "is silent for a refresh of the same creatures, in any order" do
    refresh([1, :hostile, :prone], [2])
    events = room.subscribe
    refresh([2], [1, :hostile, :prone])
    expect(drain(events)).to eq []
  end

  it "does not report a corpse that is walked in on as a death" do
    events = room.subscribe
    refresh([1, :dead])
    expect(drain(events)).to eq [[:entered, 1]]
  end

  it "reports a death by damage, once" do
    creature = gemstone(1, :hostile)
    events = CreatureCore.room(GS).subscribe(:died)
    creature.add_damage(40)
    creature.sync_crtr_status(tag(:dead))
    expect(drain(events)).to eq [[:died, 1]]
  end

  it "runs no script's override to tell of a death" do
    creature = gemstone(1, :hostile)
    creature.define_singleton_method(:dead?) { sleep }
    events = CreatureCore.room(GS).subscribe(:died)
    creature.add_damage(39)
    expect { creature.add_damage(1) }.to change { drain(events) }.from([]).to([[:died, 1]])
  end

  it "reports a death by the server's figures" do
    CreatureCore.rules = :current
    creature = gemstone(1, :hostile)
    events = CreatureCore.room(GS).subscribe(:died)
    %w[5 0 -3].each { |health| creature.sync_crtr_status({ "health" => health, "maxhealth" => "90" }) }
    expect(drain(events)).to eq [[:died, 1]]
  end

  it "has the old holder of a recycled id leave before the new one enters" do
    CreatureCore.rules = :current
    gemstone(1)
    events = CreatureCore.room(GS).subscribe
    GS.clear_room
    GS.register("troll", 1)
    expect(Array.new(2) { events.next(timeout: 0).then { [_1.type, _1.creature.name] } })
      .to eq [[:left, "kobold"], [:entered, "troll"]]
  end

  it "reports at the prompt a creature that was swept away, and a change made straight to a list" do
    gemstone(1).instance_variable_set(:@created_at, Time.at(0))
    gemstone(2)
    events = CreatureCore.room(GS).subscribe
    GS.cleanup_old
    GS[2].status << "odd"
    CreatureCore.room(GS).settle
    expect(drain(events)).to eq [[:left, 1], [:status_added, 2, :odd]]
  end

  it "reports a timer that ran out although its status came again, but not one that was extended" do
    CreatureCore.rules = :current
    CreatureCore.now = Time.at(0)
    refresh([1])
    %i[web bind].each { DR[1].add_status(_1, 5) }
    events = room.subscribe
    DR[1].add_status(:bind, 20)
    CreatureCore.now = Time.at(6)
    DR[1].add_status(:web, 5)
    expect(drain(events)).to eq [[:status_removed, 1, :web], [:status_added, 1, :web]]
  end

  it "keeps its queue, in order, through growth and compaction" do
    events = room.subscribe(:entered, capacity: 50)
    (1..10).each { DR.register(nil, _1) && events.next }
    (11..70).each { DR.register(nil, _1) }
    DR.clear
    Creatures.move_every_object
    expect([drain(events).map(&:last), events.dropped]).to eq [[*21..70], 10]
  end

  it "starts afresh for a subscriber that comes after the last one has gone" do
    room.subscribe.close
    refresh([1, :prone])
    events = room.subscribe
    refresh([1, :prone])
    expect(drain(events)).to eq []
  end

  it "keeps the games apart" do
    events = room.subscribe
    gemstone(1, :prone)
    expect(drain(events)).to eq []
  end

  it "reports a timer that runs out while nothing else happens" do
    refresh([1])
    events = room.subscribe(:status_removed)
    DR[1].add_status(:web, 0.05)
    expect(events.next).to have_attributes(name: :web, active: false)
  end

  it "gives another thread 1,000 of 1,000 brief stuns, in order, on that thread", :slow do
    events = room.subscribe(:status_added, :status_removed)
    watcher = Thread.new { events.map { |event| [event.type, Thread.current] } }
    1000.times { refresh([1, :stunned]) && refresh([1]) }
    events.close
    expect(watcher.value).to eq [[:status_added, watcher], [:status_removed, watcher]] * 1000
  end

  it "drops the oldest when full, and counts them" do
    events = room.subscribe(:entered, capacity: 2)
    refresh(*1..5)
    expect([drain(events), events.dropped]).to eq [[[:entered, 4], [:entered, 5]], 3]
  end

  it "gives nothing more once closed" do
    events = room.subscribe.tap(&:close)
    refresh([1])
    expect([events.next, events.closed?]).to eq [nil, true]
  end

  it "refuses an unknown type or capacity" do
    expect { room.subscribe(:dead) }.to raise_error(ArgumentError, /died/)
    expect { room.subscribe(capacity: 0) }.to raise_error(ArgumentError, /capacity/)
  end

  it "closes when its reader is killed" do
    events = room.subscribe
    wait_until_asleep(Thread.new { events.each(&:itself) }).kill.join
    expect(events).to be_closed
  end

  it "lets go of subscriptions whose scripts were killed while doing something else", :slow do
    room
    100.times { wait_until_asleep(Thread.new { room.subscribe.tap { sleep } }).kill.join }
    3.times { GC.start }
    refresh([1])
    expect(ObjectSpace.each_object(CreatureCore::Native::Inbox).count).to be < 20
  end
end
