# frozen_string_literal: true

RSpec.describe "threads" do
  it "lets one register while another is inside cleanup_old" do
    gate = Queue.new
    host = Class.new(new_host) { define_method(:created_at) { gate.pop || super() } }
    host.register("old", 0)
    sweeper = wait_until_asleep(Thread.new { host.cleanup_old })
    (1..30).each { |id| host.register("new", id) }
    gate.close
    expect([sweeper.value, host.size]).to eq [0, 31]
  end

  it "gives two that register one id the same creature" do
    gate = Queue.new
    host = new_host { define_singleton_method(:new) { |*arguments| gate.pop || super(*arguments) } }
    threads = Array.new(2) { wait_until_asleep(Thread.new { host.register("rat", 1) }) }
    gate.close
    expect(threads.map(&:value)).to eq [host[1]] * 2
  end

  it "finishes a snapshot whose thread is killed halfway" do
    creature = gemstone(1, :hostile, :prone)
    creature.define_singleton_method(:respond) { |_line| sleep }
    $creature_debug = true
    wait_until_asleep(Thread.new { creature.sync_crtr_status(tag(:webbed, :calmed, :dead)) }).kill.join
    expect([creature.status, creature.status_timestamps.keys]).to eq [%w[webbed calm], %w[calm]]
    expect([creature.crtr_flag?(:dead), creature.crtr_flag?(:hostile)]).to eq [true, false]
  end

  it "shows no half of a tag to whatever runs while the clock is read" do
    creature = gemstone(1, :hostile, :prone)
    seen = []
    allow(Time).to receive(:now) { Time.at(0).tap { seen << [creature.status.dup, creature.crtr_flag?(:hostile)] } }
    creature.sync_crtr_status(tag(:webbed, :calmed, :dead))
    expect([seen.uniq, creature.status_timestamps]).to eq [[[["prone"], true]], { "calm" => Time.at(15) }]
  end

  it "never leaves a timed status without its timer" do
    creature = gemstone(1)
    allow(Time).to receive(:now) { Thread.current == Thread.main ? Time.at(0) : sleep }
    wait_until_asleep(Thread.new { creature.add_status(:web) }).kill.join
    expect(creature.status).to eq []
  end

  it "survives a short soak with kills", :slow do
    outcome = run_ruby("#{Processes::ROOT}/spec/soak.rb", Subject.under_test, "300000")
    expect(outcome).to have_attributes(status: 0, out: /0 faults/)
  end
end
