# frozen_string_literal: true

RSpec.describe "waiting on a room" do
  let(:room) { CreatureCore.room(GS) }

  def waiting(*filters) = wait_until_asleep(Thread.new(room) { |loaded| loaded.wait_for(*filters) })

  it "returns a creature that matches already" do
    creature = gemstone(1, :prone)
    expect(room.wait_for(:prone, timeout: 0)).to be creature
  end

  it("gives nil at the timeout") { expect(room.wait_for(:prone, timeout: 0.01)).to be_nil }

  ["soon", Float::NAN, Complex(1, 0)].each do |timeout|
    it "refuses the timeout #{timeout.inspect}, even with an answer at hand" do
      events = room.subscribe
      gemstone(1, :prone)
      waits = [-> { room.wait_for(:prone, timeout:) }, -> { room.wait_until(timeout:) { true } },
               -> { events.next(timeout:) }]
      expect(waits).to all raise_error(ArgumentError, /seconds, or nil, not #{Regexp.escape(timeout.inspect)}/)
    end
  end

  it "lets a block's StopIteration out, like any other error" do
    gemstone(1)
    expect { room.wait_for(timeout: 0) { [].each.next } }.to raise_error(StopIteration)
    expect { room.wait_until(timeout: 0) { [].each.next } }.to raise_error(StopIteration)
  end

  it "wakes for a newcomer, a tag and damage" do
    waiters = [%i[hostile], %i[prone], %i[prone not_targetable]].map { |filters| waiting(*filters) }
    creature = gemstone(1, :hostile)
    expect(waiters[0].value).to be creature
    creature.sync_crtr_status(tag(:hostile, :prone))
    expect(waiters[1].value).to be creature
    creature.add_damage(40)
    expect(waiters[2].value).to be creature
  end

  it "wakes when a timer runs out" do
    creature = gemstone(1).tap { _1.add_status(:web, 0.05) }
    expect(room.wait_for(:not_web)).to be creature
  end

  it "wakes for a change that lands after it has looked and before it sleeps" do
    creature = gemstone(1)
    looks = 0
    # The first look comes before the wait has begun, and the second is the last before it sleeps.
    creature.define_singleton_method(:valid_target?) do
      sync_crtr_status("hostile" => "1") if (looks += 1) == 2
      looks > 2
    end
    waiter = Thread.new(room.settle) { |loaded| loaded.wait_for(:targetable) }
    expect(waiter.value).to be creature
  ensure
    waiter&.kill
  end

  it "is not woken by its own look at a timer that has run out" do
    looks = 0
    gemstone(1).tap { _1.add_status(:web, -1) }.define_singleton_method(:valid_target?) { (looks += 1).negative? }
    waiting(:targetable).kill.join
    expect(looks).to be <= 3
  end

  it "wraps methods for the first wait that sleeps, and for no other" do
    hooks = Lich::Common::CreatureBase::InstanceMethods
    gemstone(1, :hostile)
    expect { room.wait_for(:prone, timeout: 0) || room.wait_for(:hostile) }
      .not_to(change { hooks.instance_method(:add_status) })
    waiting(:prone).kill.join
    allow(CreatureCore::Room::Watch).to receive(:update)
    room.wait_for(:prone, timeout: 0.001)
    expect(CreatureCore::Room::Watch).not_to have_received(:update)
  end

  it "wakes at the end of a refresh for what a script wrote straight to a list" do
    creature = gemstone(1)
    waiter = waiting(:prone)
    creature.status << "prone"
    room.settle
    expect(waiter.value).to be creature
  end

  it "is not woken, once its wait is over, from some other sleep" do
    over = Queue.new
    sleeper = Thread.new(room) { |loaded| over.push(loaded.wait_for(:prone, timeout: 0.01)) && sleep }
    over.pop
    wait_until_asleep(sleeper)
    gemstone(1, :prone)
    expect(sleeps_on?(sleeper)).to be true
    sleeper.kill
  end

  describe "#settled" do
    it "is the last whole roster until the prompt" do
      feed = CreatureCore::Feed.new(game: :dr)
      room = CreatureCore.room(DR)
      lines = [Wire.list, Wire.status(1), Wire.status(2), Wire.prompt, Wire.list, Wire.status(2), Wire.prompt]
      expect(lines.map { |line| (feed << line) && ids(room.settled) }).to eq [[], [], [], [1, 2], [1, 2], [1, 2], [2]]
    end

    it "is the first of two lists that come before one prompt" do
      feed = CreatureCore::Feed.new(game: :dr)
      room = CreatureCore.room(DR).tap(&:settled)
      [Wire.list, Wire.status(1), Wire.prompt, Wire.list, Wire.status(2), Wire.list].each { |line| feed << line }
      expect(ids(room.settled)).to eq [2]
    end

    it "is what code that refreshes by hand says it is" do
      [1, 2].each { |id| gemstone(id) }
      room
      GS.clear_room
      gemstone(2)
      expect(ids(room.settle.settled)).to eq [2]
    end

    it "waits for code that calls settle, however long that is kept waiting" do
      (1..4).each { |id| gemstone(id) }
      events = room.settle.subscribe
      refresher = wait_until_asleep(Thread.new { GS.clear_room || (gemstone(1) && sleep) })
      quiet_spell(0)
      expect([events.next(timeout: 0), ids(room.settled)]).to eq [nil, [1, 2, 3, 4]]
      refresher.kill.join
    end

    it "guesses for code that has never called it, once that code's thread sleeps" do
      [1, 2].each { |id| gemstone(id) }
      events = room.subscribe
      listener = wait_until_asleep(Thread.new { events.next })
      GS.clear_room
      gemstone(1)
      expect([listener.value.type, ids(room.settled)]).to eq [:left, [1]]
    end

    it "does not guess while the thread is at work, and does when it asks with everyone back" do
      gemstone(1)
      room.settled
      busy = Thread.new { GS.clear_room || loop { Thread.pass } }
      Thread.pass until GS.in_room.empty?
      quiet_spell(0)
      expect(ids(room.settled)).to eq [1]
      busy.kill.join
      quiet_spell(3600)
      GS.clear_room
      expect([1, 2].each { gemstone(_1) } && ids(room.settled)).to eq [1, 2]
    end

    it "guesses, when that thread asks with someone missing, only after a quiet spell" do
      [1, 2].each { |id| gemstone(id) }
      room.settled
      GS.clear_room
      gemstone(1)
      expect([3600, 0].map { |seconds| quiet_spell(seconds) && ids(room.settled) }).to eq [[1, 2], [1]]
    end

    it "does not guess for a feed, but does once the feed's refresh is over" do
      room = CreatureCore.room(DR)
      feed = CreatureCore::Feed.new(game: :dr) << Wire.list << Wire.status(1)
      expect(room.settled).to eq []
      feed << Wire.prompt
      DR.clear_room
      expect([1, 2].each { DR.sync(_1, {}) } && ids(room.settled)).to eq [1, 2]
    end

    it "is whole after a clear" do
      gemstone(1)
      room
      GS.clear_room
      GS.clear
      expect(Thread.new { room.settled }.value).to eq []
    end

    lines = [Wire.list, *(1..5).map { Wire.status(_1) }, Wire.prompt]
    { "a feed" => ->(feed) { lines.each { |line| Thread.pass if feed << line } },
      "direct calls" => ->(_) { DR.clear_room || (1..5).each { |id| Thread.pass if DR.sync(id, {}) } } }
      .each do |source, refresh|
      it "is never short during a tight loop of refreshes by #{source}", :slow do
        room = CreatureCore.room(DR)
        feed = CreatureCore::Feed.new(game: :dr)
        refresh.call(feed)
        impatient = Thread.new { loop { room.wait_for(:dead, timeout: 0) || Thread.pass } }
        parser = Thread.new { 500.times { refresh.call(feed) } }
        seen = []
        (seen << [room.settled.size, DR.in_room.size]) && Thread.pass while parser.alive?
        impatient.kill.join
        settled, polled = seen.transpose
        expect([settled.uniq, polled.min < 5]).to eq [[5], true]
      end
    end
  end
end
