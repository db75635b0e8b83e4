# frozen_string_literal: true

RSpec.describe "events, with a thread held in mid-write" do
  let(:room) { CreatureCore.room(GS) }
  let(:gate) { Queue.new }
  let!(:creature) { gemstone(1, :hostile) }
  let!(:events) { room.settle.subscribe }

  # The thread stops in the creature's first call of that method.
  def held_at(name, &)
    waiting = [gate]
    creature.define_singleton_method(name) { |*arguments| super(*arguments).tap { waiting.pop&.pop } }
    wait_until_asleep(Thread.new(&))
  end

  def let_go(thread) = gate.close && thread.join

  it "tells nobody of half a tag, whoever else looks or writes" do
    tagger = held_at(:add_status) { creature.sync_crtr_status(tag(:stunned, :prone)) }
    creature.add_damage(1)
    expect(room.settle && drain(events)).to eq []
    expect(let_go(tagger) && drain(events))
      .to eq [[:status_added, 1, :stunned], [:status_added, 1, :prone], [:flag_changed, 1, :hostile]]
  end

  it "tells of another thread's brief changes meanwhile" do
    writer = held_at(:debug_log) { creature.remove_status(:blind) }
    2.times { creature.add_status(:web).then { creature.remove_status(:web) } }
    expect(let_go(writer) && drain(events)).to eq [[:status_added, 1, :web], [:status_removed, 1, :web]] * 2
  end

  it "tells nothing of a creature after it has left" do
    tagger = held_at(:add_status) { creature.sync_crtr_status(tag(:stunned)) }
    GS.clear_room
    room.settle
    expect(let_go(tagger) && drain(events)).to eq [[:left, 1]]
  end

  it "goes on hearing a creature whose writer was killed" do
    held_at(:add_status) { creature.sync_crtr_status(tag(:hostile, :stunned)) }.kill.join
    creature.remove_status(:stunned)
    expect(drain(events)).to eq [[:status_added, 1, :stunned], [:status_removed, 1, :stunned]]
  end

  it "drops a reading that a later one has overtaken" do
    waiting = [gate]
    stub_const("Lich::Gemstone::Combat::Tracker", Module.new)
    Lich::Gemstone::Combat::Tracker.define_singleton_method(:fallback_hp) { waiting.pop&.pop }
    creature.name = "stranger"
    reader = wait_until_asleep(Thread.new { creature.add_damage(1) })
    creature.add_status(:blind)
    expect(let_go(reader) && drain(events)).to eq [[:status_added, 1, :blind]]
  end

  context "when it has just read the roster" do
    let(:patch) { CreatureCore::Patch.new }

    after { patch.undo }

    # The thread stops in that call of room_roster, counting from one.
    def held_at_roster(call, &)
      gates = [*[nil] * (call - 1), gate]
      patch.define(creature.class.singleton_class, :room_roster, proc { @current_room_ids.tap { gates.shift&.pop } })
      wait_until_asleep(Thread.new(&))
    end

    it "does not end a later refresh by it" do
      settler = held_at_roster(1) { room.settle }
      GS.clear_room
      expect(let_go(settler) && [drain(events), room.settled]).to eq [[], [creature]]
    end

    it "does not give it as the snapshot, once a later refresh has begun" do
      gemstone(2)
      reader = held_at_roster(1) { room.settled }
      GS.clear_room || (gemstone(2) && room.settle)
      expect(ids(let_go(reader).value)).to eq [2]
    end

    it "does not bring back by it a creature that has left" do
      arrival = held_at_roster(2) { creature.class.register("rat", 2) }
      GS.clear_room
      room.settle
      expect(let_go(arrival) && drain(events)).to eq [[:entered, 2], [:left, 1], [:left, 2]]
    end
  end

  it "takes a write inside a write as part of it" do
    creature.define_singleton_method(:debug_log) { |line| remove_status(:blind) if line.start_with?("+") }
    creature.add_status(:blind)
    expect(drain(events)).to eq []
  end

  it "tells nothing of what comes and goes inside a write" do
    creature.define_singleton_method(:debug_log) do |line|
      %i[add_status remove_status].each { public_send(_1, :web) } if line.include?("blind")
    end
    creature.add_status(:blind)
    expect(drain(events)).to eq [[:status_added, 1, :blind]]
  end
end
