# frozen_string_literal: true

require "creature_core/practice"

RSpec.describe "asking for hit points", rules: :lich_5_20 do
  let(:room) { CreatureCore.room(GS) }
  let(:asks) do
    [-> { room.query(:low_hp) }, -> { room.query(any_of: [{ not_hp_below: 30 }]) },
     -> { room.wait_for(:low_hp, timeout: 0) }, -> { room.subscribe(:died, :hp_changed) }]
  end

  def tracker(enabled, track_damage: true, worker_alive: true)
    stats = { settings: { track_damage: }, worker_alive: }
    stub_const("Lich::Gemstone::Combat::Tracker", double(enabled?: enabled, stats:))
  end

  it "says how to turn on the combat tracker, where only that could know them" do
    tracker(false)
    expect(asks).to all raise_error(CreatureCore::Error, /\A:\w+ needs hit points, .*Tracker.enable!` and restart/)
  end

  it "says how to have the tracker count damage" do
    tracker(true, track_damage: false)
    expect(asks).to all raise_error(CreatureCore::Error, /Tracker.configure\(track_damage: true\)/)
  end

  it "says to restart Lich when the tracker's thread has died" do
    tracker(true, worker_alive: false)
    expect(asks).to all raise_error(CreatureCore::Error, /not counting damage. Restart Lich/)
  end

  it "is refused in a practice hunt under those rules" do
    CreatureCore::Practice::Hunt.run(game: :gs, rules: :lich_5_20) do
      expect(asks).to all raise_error(CreatureCore::Error, /Use the :current rules/)
    end
  end

  { "the tracker is on" => -> { tracker(true) }, "there is no tracker, so that the program adds the damage" => -> {},
    "tags carry them" => -> { tracker(false) && (CreatureCore.rules = :current) } }.each do |reason, setting|
    it "is allowed when #{reason}" do
      instance_exec(&setting)
      expect { asks.each(&:call) }.not_to raise_error
    end
  end

  it "is allowed when a script has its own current_hp" do
    tracker(false)
    script = CreatureCore::Patch.new
    script.define(gemstone(1).class, :current_hp, proc { 1 })
    expect(room.query(:low_hp).count).to eq 1
  ensure
    script.undo
  end

  it "leaves the other filters and events alone" do
    tracker(false)
    events = room.subscribe
    expect([gemstone(1, :hostile) && room.query(:targetable).count, drain(events)]).to eq [1, [[:entered, 1]]]
  end

  it "is refused in a replay under those rules" do
    outcomes = %w[low_hp not_hp_below=30].map do |filter|
      command("replay", "--rules", "lich_5_20", "--filter", filter, input: Wire.login("GS4") + Wire.prompt)
    end
    expect(outcomes).to all have_attributes(status: 2, err: /needs hit points.*Leave out --rules/)
  end

  it "is refused in DragonRealms, as assesses are in GemStone, if the subscription has nothing else" do
    expect { CreatureCore.room(DR).subscribe(:hp_changed) }.to raise_error(ArgumentError, /has no :hp_changed/)
    expect { room.subscribe(:assessed) }.to raise_error(ArgumentError, /GemStone has no :assessed/)
  end
end
