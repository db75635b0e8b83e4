# frozen_string_literal: true

RSpec.describe "how long a wait sleeps" do
  let(:room) { CreatureCore.room(GS) }

  # The seconds of the first sleep that the block asks for.
  def first_sleep
    allow(CreatureCore::Native).to(receive(:sleep_until_change) { |_seen, seconds| throw :sleep, seconds })
    catch(:sleep) { yield && nil }
  end

  it "is a day if nothing is due, in each kind of wait" do
    events = room.subscribe
    waits = [-> { room.wait_for(:prone) }, -> { room.wait_for(named: "rat") }, -> { room.wait_until { false } },
             -> { events.next }]
    expect(waits.map { first_sleep(&_1) }).to all eq 86_400
  end

  it("is until its timeout") { expect(first_sleep { room.wait_for(:prone, timeout: 500) }).to be_between(440, 500) }

  it "is until the first timer that has not run out, of anyone in the room" do
    CreatureCore.now = Time.at(1000)
    { 1 => 90, 2 => 70, 3 => -5 }.each { |id, seconds| gemstone(id).status_timestamps["web"] = Time.at(1000 + seconds) }
    expect(first_sleep { room.wait_until { false } }).to eq 70
  end

  it "counts the timers of both rosters during a refresh" do
    CreatureCore.now = Time.at(1000)
    gemstone(1).add_status(:web, 90)
    room.settle.settled
    GS.clear_room
    expect(first_sleep { room.wait_for(:prone) }).to eq 90
    gemstone(2).add_status(:web, 70)
    expect(first_sleep { room.wait_for(:prone) }).to eq 70
  end

  it "is a quiet spell while nobody will say that a refresh is over" do
    quiet_spell(600)
    gemstone(1)
    room.settled
    GS.clear_room
    expect(first_sleep { room.wait_for(:prone) }).to eq 600
  end

  it "ends with that guess, for a wait that needs a whole room" do
    quiet_spell(0)
    gemstone(1)
    room.settled
    Thread.new { GS.clear_room }.join
    expect(room.wait_until(timeout: 0) { :whole }).to be :whole
  end

  it "is no time at all if the timeout passes just before" do
    tries = 0
    allow(Process).to(receive(:clock_gettime) { tries.positive? ? (tries += 1) : 0 })
    expect(first_sleep { room.wait_until(timeout: 2.5) { (tries += 1).negative? } }).to eq 0
  end
end
