# frozen_string_literal: true

RSpec.describe CreatureCore::PatchLock do
  let(:steps) { [] }
  let(:gate) { Queue.new }

  def overlay(name)
    Struct.new(:steps) { %i[lift apply].each { |step| define_method(step) { steps << "#{step} #{name}" } } }.new(steps)
  end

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

  context "with overlays" do
    before { described_class.overlays.push(overlay("inner"), overlay("outer")) }

    after do
      described_class.overlays.clear
      described_class.reloading = false
    end

    it "lifts them once for a change within a change" do
      described_class.change { described_class.change { steps << "change" } }
      expect(steps).to eq ["lift outer", "lift inner", "change", "apply inner", "apply outer"]
    end

    it "puts them back after an error" do
      2.times { expect { described_class.change { raise IOError } }.to raise_error(IOError) }
      expect(steps.tally.values).to eq [2, 2, 2, 2]
    end

    it "leaves them off while Lich reloads" do
      described_class.change { described_class.reloading = true }
      expect(steps).to eq ["lift outer", "lift inner"]
    end
  end
end
