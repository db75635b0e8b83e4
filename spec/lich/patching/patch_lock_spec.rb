# frozen_string_literal: true

RSpec.describe CreatureCore::PatchLock do
  let(:steps) { [] }
  let(:gate) { Queue.new }

  def change_in_a_thread(&step) = wait_until_asleep(Thread.new { described_class.change { step.call } })

  it "finishes a change whose thread is killed, as a script's is" do
    thread = change_in_a_thread { gate.pop || (steps << :finished) }.kill
    Thread.pass
    gate.close
    expect(thread.join && steps).to eq [:finished]
  end

  it "makes one change at a time, and tells only its own thread that one is underway" do
    threads = [change_in_a_thread { gate.pop || (steps << :first) }, change_in_a_thread { steps << :second }]
    expect([steps.dup, described_class.underway?]).to eq [[], false]
    gate.close
    expect([threads.each(&:join) && steps, described_class.change { described_class.underway? }])
      .to eq [%i[first second], true]
  end
end
