# frozen_string_literal: true

RSpec.describe "a room's events" do
  let(:room) { CreatureCore.room(DR) }
  let(:feed) { CreatureCore::Feed.new(game: :dr) }

  # Each argument is an id and its flags.
  def refresh(*tags) = feed << (Wire.list + tags.map { |tag| Wire.status(*tag) }.join + Wire.prompt)

  it "tells of a status that a script removes, and of a death that only a new maximum shows" do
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

  [1, 2**70].each do |id|
    it "has the old holder of the recycled id #{id} leave before the new one enters" do
      gemstone(id.to_s)
      events = CreatureCore.room(GS).subscribe
      GS.clear_room
      GS.register("troll", id.to_s)
      expect(Array.new(2) { events.next(timeout: 0).then { [_1.type, _1.creature.name] } })
        .to eq [[:left, "kobold"], [:entered, "troll"]]
    end
  end

  it "reports at the prompt a creature that was swept away, and a change made straight to a list", rules: :lich_5_20 do
    gemstone(1).instance_variable_set(:@created_at, Time.at(0))
    gemstone(2)
    events = CreatureCore.room(GS).subscribe
    GS.cleanup_old
    GS[2].status << "odd"
    CreatureCore.room(GS).settle
    expect(drain(events)).to eq [[:left, 1], [:status_added, 2, :odd]]
  end

  it "reports at the prompt, by its arrival alone, a creature that was put straight on the roster" do
    host = gemstone(1, :prone).class
    GS.clear_room
    events = CreatureCore.room(GS).settle.subscribe
    host.send(:room_roster) << 1
    expect(CreatureCore.room(GS).settle && drain(events)).to eq [[:entered, 1]]
  end

  it "reports a timer that ran out although its status came again, but not one that was extended" do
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

  it "can be closed by a signal handler, which wakes its reader", if: Signal.list.key?("USR2") do
    events = room.subscribe
    earlier = trap("USR2") { events.close }
    reader = wait_until_asleep(Thread.new { events.to_a })
    Process.kill("USR2", Process.pid)
    expect(reader.value).to eq []
  ensure
    trap("USR2", earlier)
  end

  it "is Enumerable, takes its types in any form and any capacity, and says what it holds" do
    events = room.subscribe([:entered], "entered", capacity: 2**80)
    refresh([1, :prone], [2])
    expect([events.inspect, events.each.first.creature]).to match [/entered: 2 waiting, 0 dropped/, DR[1]]
    expect([events.close, events.each(&:itself)]).to eq [nil, events]
  end

  it "lets a second subscriber in without ending a newcomer's arrival" do
    events = CreatureCore.room(GS).subscribe
    corpse = GS.register("kobold", 1)
    CreatureCore.room(GS).subscribe
    corpse.sync_crtr_status(tag(:dead))
    expect(drain(events)).to eq [[:entered, 1]]
  end

  it "takes an empty list of types for no types" do
    events = room.subscribe([])
    refresh([1, :prone])
    expect(drain(events)).to eq [[:entered, 1], [:status_added, 1, :prone]]
  end

  it "refuses an unknown type or capacity" do
    expect { room.subscribe(:dead) }.to raise_error(ArgumentError, /died/)
    [0, 1.5].each { |capacity| expect { room.subscribe(capacity:) }.to raise_error(ArgumentError, /capacity/) }
  end

  it "outlives a reader that is killed, as a Queue would" do
    events = room.subscribe
    wait_until_asleep(Thread.new { events.each(&:itself) }).kill.join
    refresh([1])
    expect([events.closed?, drain(events)]).to eq [false, [[:entered, 1]]]
  end

  it "lets go of subscriptions whose scripts were killed while doing something else", :slow do
    room
    100.times { wait_until_asleep(Thread.new { room.subscribe.tap { sleep } }).kill.join }
    3.times { GC.start }
    expect(CreatureCore::Room.journals.values.sum { _1.inboxes.size }).to be < 20
  end
end
