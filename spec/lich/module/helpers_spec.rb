# frozen_string_literal: true

RSpec.describe "a helper that changes the creature", rules: :lich_5_20 do
  let(:host) { Lich::Gemstone::CreatureInstance }

  # In a class of its own, since C inlines nothing for a creature that has singleton methods.
  def creature_with(&)
    Class.new(host, &).register("kobold", 1).tap { |creature| creature.sync_crtr_status(tag(:hostile)) }
  end

  { current_hp: 2, hp_percent: 5, low_hp?: 10 }.each do |reader, count|
    it "is called #{count} times by #{reader}, if it is max_hp" do
      calls = 0
      creature_with { define_method(:max_hp) { 100 + (calls += 1) } }.public_send(reader)
      expect(calls).to eq count
    end
  end

  it "has the timers that it ends noticed by the rest of muckled?" do
    creature = creature_with { define_method(:dead?) { add_status(:rooted, -1).then { false } } }
    expect(creature).not_to be_muckled
  end

  it "has the timers that it ends noticed by the next filter" do
    creature = creature_with do
      define_method(:debug_log) { |line| add_status(:prone, -1) if line.start_with?("~status: web") }
    end
    creature.add_status(:web, -1)
    expect(creature.class.in_room(:hostile, :prone)).to eq []
  end

  it "is asked by cleanup_old once to count and once to remove, if it is created_at" do
    times = [Time.at(0), Time.now]
    creature = creature_with { define_method(:created_at) { times.shift } }
    expect([creature.class.cleanup_old, creature.class.all]).to eq [1, [creature]]
  end

  %i[full? size max_size].each do |name|
    it "can age a creature between the sweeps of a full registry, if it is #{name}" do
      creature = creature_with { nil }
      registry = creature.class
      registry.configure(max_size: 1)
      registry.define_singleton_method(name) { (creature.created_at -= 300) && super() }
      registry.register("rat", 2)
      expect(ids(registry.all)).to eq [2]
    end
  end
end
