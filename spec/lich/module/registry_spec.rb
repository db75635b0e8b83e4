# frozen_string_literal: true

require "objspace"

RSpec.describe "the registry", rules: :lich_5_20 do
  let(:host) { Lich::DragonRealms::CreatureInstance }

  it "keeps the order of registration, and the room's own order" do
    [3, 1, 2].each { |id| DR.register(nil, id) }
    DR.clear_room
    [2, 9, 3].each { |id| host.mark_in_room(id) }
    expect([ids(DR.all), ids(DR.in_room), host.current_room_ids]).to eq [[3, 1, 2], [2, 3], [2, 9, 3]]
  end

  it "keeps its index with a creature whose id is 0" do
    [0, 1, 2].each { |id| DR.register(nil, id) }
    DR[1].instance_variable_set(:@created_at, Time.at(0))
    DR.cleanup_old # it leaves a gap in the Hash
    expect { CreatureCore::Native.forget_classes }.not_to change { CreatureCore::Native.indexes?(host) }.from(true)
  end

  it "follows a Hash that a class body put in place, from the next room refresh" do
    other = new_host.tap { |made| made.register("rat", 1) }
    other.class_eval { @instances = {} }
    other.clear_room
    bat = other.register("bat", 2)
    expect([other[1], other.all, other.instance_variable_get(:@instances)]).to eq [nil, [bat], { 2 => bat }]
  end

  it "counts a roster that a class body put in place, at the next room refresh" do
    other = new_host.tap { |made| made.register("rat", 1) }
    other.class_eval { @current_room_ids = [7, 8] }
    $creature_debug = true
    expect { other.clear_room }.to output(/2 creatures/).to_stdout
  end

  it "follows new containers at once, after a script has been handed the old ones" do
    other = new_host
    rat = other.register("rat", 1)
    other.send(:instances)
    other.register("bat", 2)
    other.class_eval { @current_room_ids = (@instances = { 3 => rat }).keys }
    expect([other.all, other.current_room_ids]).to eq [[rat], [3]]
  end

  it "registers an id that the Hash has nil for, and keeps its index" do
    other = new_host { @instances = { 1 => nil } }
    expect([other.register("rat", 1), CreatureCore::Native.indexes?(other)]).to eq [other[1], true]
  end

  it "answers for a class that was frozen before it had an index" do
    other = new_host { @current_room_ids = (@instances = { 1 => :rat }).keys }
    expect([other.freeze[1], other.in_room]).to eq [:rat, [:rat]]
  end

  it "gives each host class its own" do
    other = new_host
    other.register("rat", 1)
    expect([other.size, Class.new(other).size, host.size]).to eq [1, 0, 0]
  end

  { "a binary String" => ["42".b, 42], "a negative String" => ["-7", -7], "a loose String" => [" 1_0x", 10],
    "nil" => [nil, 0], "63 bits" => [(2**63) - 1, (2**63) - 1], "the least of 64 bits" => [-(2**63), -(2**63)],
    "more than 64 bits" => ["9" * 30, (10**30) - 1] }.each do |kind, (given, id)|
    it "takes #{kind} as an id" do
      neighbour = DR.register(nil, 5)
      creature = DR.register(nil, given)
      expect([DR[id], DR[given], DR[5], host.current_room_ids]).to eq [creature, creature, neighbour, [5, id]]
    end
  end

  it "is native again once an oversized id has been cleared" do
    DR.register(nil, 2**70)
    expect { DR.clear }.to change { CreatureCore::Native.indexes?(host) }.from(false).to(true)
  end

  it "keeps its index for an id of 63 bits, and when asked to forget one that is too large for it" do
    [0, 2**62].each { |id| DR.register(nil, id) }
    CreatureCore::Native::HostMethods.instance_method(:forget).bind_call(host, 2**70)
    expect([CreatureCore::Native.indexes?(host), ids(DR.in_room)]).to eq [true, [0, 2**62]]
  end

  it "is native again once an oversized id has left the roster" do
    host.mark_in_room(2**70)
    expect { DR.clear_room }.to change { CreatureCore::Native.indexes?(host) }.from(false).to(true)
  end

  it "keeps live a Hash that was asked for before anything was in it" do
    other = new_host
    instances = other.send(:instances)
    [1, 2].each { |id| other.register(nil, id) }
    instances[1] = instances[2]
    expect(ids(other.in_room)).to eq [2, 2]
  end

  it "finds an id on a roster that holds other kinds of number" do
    other = new_host
    other.send(:room_roster).push(1, 4.0, 2**70)
    expect([1, 4, 2**70, 5].map { other.mark_in_room(_1) }).to eq [false, false, false, true]
  end

  it "finds on the roster an id whose to_i gives another kind of number" do
    other = new_host.tap { _1.mark_in_room(1) }
    expect([1.0, 2.0].map { other.mark_in_room(double(to_i: _1)) }).to eq [false, true]
  end

  it "sweeps a Hash whose `values` and `keys` give something other than an Array" do
    expect(evaluate_on_subject(<<~RUBY)).to eq 1
      facade = Lich::DragonRealms::Creature
      rat = facade.register(nil, 1)
      2.times { facade.clear_room }
      Hash.prepend(Module.new { %i[values keys].each { |name| define_method(name) { self[1] == rat ? super().each : super() } } })
      facade.cleanup_old(-5)
    RUBY
  end

  it "marks presence but creates nothing when told not to" do
    DR.configure(auto_register: false)
    expect([DR.register("rat", 1), host.current_room_ids, host.size]).to eq [nil, [1], 0]
  end

  it "makes room with the gentlest sweep that works, and otherwise refuses" do
    DR.configure(max_size: 3)
    { 1 => 4000, 2 => 1000, 3 => 0 }.each do |id, age|
      DR.register(nil, id).instance_variable_set(:@created_at, Time.now - age)
    end
    expect([4, 5, 6].map { |id| DR.register(nil, id) && ids(DR.all) }).to eq [[2, 3, 4], [3, 4, 5], nil]
  end

  it "notices a creation time that changes after a sweep has seen it" do
    DR.register(nil, 1)
    expect(DR.cleanup_old).to eq 0
    DR[1].instance_variable_set(:@created_at, Time.now - 601)
    expect([DR.cleanup_old, DR.in_room, host.current_room_ids]).to eq [1, [], [1]]
  end

  it "hands Lich's live Hash and Array to code that asks for them" do
    other = new_host
    [1, 2].each { |id| other.register(nil, id) }
    instances = other.send(:instances)
    instances[1] = instances[2]
    other.register(nil, 3)
    expect([instances.keys, ids(other.in_room)]).to eq [[1, 2, 3], [2, 2, 3]]
  end

  it "goes by a roster that Ruby code has reordered" do
    other = new_host
    [1, 2].each { |id| other.register(nil, id) }
    other.send(:room_roster).reverse!
    expect([other.mark_in_room(1), ids(other.in_room)]).to eq [false, [2, 1]]
  end

  it "keeps Lich's variables filled, for any code that reads them" do
    other = new_host { define_singleton_method(:known_ids) { @instances.keys } }
    [other, host].each { |registry| registry.register("rat", 1) }
    expect([other.known_ids, host.instance_variable_get(:@current_room_ids)]).to eq [[1], [1]]
  end

  it "goes by a Hash that a script has put in the place of Lich's, by a writer" do
    other = new_host
    rat = other.register("rat", 1)
    other.singleton_class.attr_writer(:instances)
    other.size
    other.instances = { 2 => rat }
    expect([other[1], other[2]]).to eq [nil, rat]
  end

  it "fills Lich's variables for a new method that reads them" do
    other = new_host
    other.register("rat", 1)
    other.define_singleton_method(:known_ids) { @instances.keys }
    other.register("bat", 2)
    expect(other.known_ids).to eq [1, 2]
  end

  it "holds a large room whose ids share their low bits, in 128 bytes of index a creature", :slow do
    other = new_host
    other.configure(max_size: 50_000)
    wanted = Array.new(16_385) { |index| index << 32 }
    before = ObjectSpace.memsize_of_all(CreatureCore::Native::IdCache)
    wanted.each { |id| other.register(nil, id) }
    expect(ids(other.in_room)).to eq wanted
    expect(ObjectSpace.memsize_of_all(CreatureCore::Native::IdCache) - before).to be <= 128 * wanted.size
  end
end
