# frozen_string_literal: true

RSpec.describe "another thread's Thread#raise, while somebody listens" do
  let(:room) { CreatureCore.room(GS).settle }
  let(:gate) { Queue.new }
  let!(:creature) { GS.register("stranger", 1).tap { _1.add_damage(1) } }
  let!(:events) { room.subscribe }

  # A wounded creature with no tag or template is read by way of the tracker, which holds the thread up.
  def interrupted
    waiting = [gate]
    stub_const("Lich::Gemstone::Combat::Tracker", Module.new)
    Lich::Gemstone::Combat::Tracker.define_singleton_method(:fallback_hp) { waiting.pop&.pop }
    thread = Thread.new do
      yield
    rescue IOError => e
      e.message
    end
    wait_until_asleep(thread).raise(IOError, "from outside")
    gate.close
    thread.value
  end

  it "reaches a thread that is writing, and the listener hears only of the write" do
    expect([interrupted { creature.add_status(:blind) }, drain(events)])
      .to eq ["from outside", [[:status_added, 1, :blind]]]
  end

  it "reaches a thread that is ending a refresh" do
    expect([interrupted { room.settle }, drain(events)]).to eq ["from outside", []]
  end

  it "reaches the listener's own thread as it is" do
    expect(interrupted { events.next(timeout: 0) }).to eq "from outside"
  end

  it "reaches a thread that is finding a creature by its id, and leaves that creature's events whole" do
    waiting = [gate]
    patch = CreatureCore::Patch.new
    patch.define(creature.class.singleton_class, :instances, proc { @instances.tap { waiting.pop&.pop } })
    expect(interrupted { creature.class.mark_in_room(1) }).to eq "from outside"
    %i[add_status remove_status].each { creature.public_send(_1, :blind) }
    expect(drain(events)).to eq [[:status_added, 1, :blind], [:status_removed, 1, :blind]]
  ensure
    patch.undo
  end
end
