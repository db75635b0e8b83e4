# frozen_string_literal: true

RSpec.describe "threads", rules: :lich_5_20 do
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

  # The block is what another thread does whenever the C reads the clock.
  def while_the_clock_is_read(&change) = allow(Time).to(receive(:now) { Time.at(0).tap { change.call } })

  it "adds a status once, though another adds it while the clock is read" do
    creature = gemstone(1)
    while_the_clock_is_read { creature.status.replace(["web"]) }
    creature.add_status(:web)
    expect(creature.status).to eq ["web"]
  end

  it "applies a tag to the creature as it is after the clock was read" do
    creature = gemstone(1)
    while_the_clock_is_read { creature.status.replace(%w[calm prone]) }
    creature.sync_crtr_status(tag(:calmed))
    expect(creature.status).to eq ["calm"]
  end

  it "finishes a snapshot that an error in debug output cuts short, timers and all" do
    host = Class.new(Lich::Gemstone::CreatureInstance) { def respond(_line) = raise(IOError) }
    creature = host.register("kobold", 1).tap { _1.sync_crtr_status(tag(:hostile, :stunned)) }
    $creature_debug = true
    expect { creature.sync_crtr_status(tag(:webbed, :calmed, :dead)) }.to raise_error(IOError)
    expect([creature.status, creature.crtr_flag?(:dead)]).to eq [%w[webbed calm], true]
    expect(creature.status_timestamps["calm"]).to be_within(5).of(Time.now + 15)
  end

  it "finishes a snapshot whose thread is killed while it reads the clock" do
    creature = gemstone(1, :prone)
    creature.define_singleton_method(:respond) { |_line| nil }
    $creature_debug = true
    allow(Time).to receive(:now) { Thread.current == Thread.main ? Time.at(0) : sleep }
    thread = wait_until_asleep(Thread.new { creature.sync_crtr_status(tag(:calmed)) }).kill
    expect([thread.join, creature.status]).to eq [thread, ["calm"]]
  end

  it "spares a creature that takes an old one's id during a sweep" do
    host = new_host
    old = host.register("old", 1)
    old.define_singleton_method(:created_at) { Time.at(0) }
    host.register("older", 2).define_singleton_method(:created_at) do
      (@asked = @asked.to_i + 1) == 2 && host.clear.then { host.register("new", 1) }
      Time.at(0)
    end
    host.cleanup_old
    expect(host.all).to match [be_a(host).and(satisfy { !_1.equal?(old) })]
  end

  it "survives a short soak with kills", :slow do
    outcome = run_ruby("#{Processes::ROOT}/spec/soak.rb", Subject.under_test, "300000")
    expect(outcome).to have_attributes(status: 0, out: /0 faults/)
  end
end
