# frozen_string_literal: true

RSpec.describe "misuse", rules: :lich_5_20 do
  describe "a callback in the middle of a query" do
    def host_whose_second_creature(&action)
      host = Class.new(new_host) { define_method(:valid_target?) { (action.call(self.class) if id == 2) || true } }
      (1..5).each { |id| host.register("rat #{id}", id).sync_crtr_status(tag(:hostile)) }
      host
    end

    it "may raise" do
      host = host_whose_second_creature { raise IOError }
      expect { host.targets }.to raise_error(IOError)
      expect(host.in_room.size).to eq 5
    end

    { "clear the registry and collect" => ->(host) { host.clear || GC.start },
      "compact the heap" => ->(_) { Creatures.move_every_object },
      "grow the registry" => ->(host) { (6..40).each { |id| host.register(nil, id) } },
      "take the storage" => ->(host) { host.send(:instances).clear } }.each do |what, action|
      it "may #{what}, and the query finishes on the room that it began with" do
        expect(ids(host_whose_second_creature(&action).targets(:not_dead))).to eq [1, 2, 3, 4, 5]
      end
    end
  end

  it "survives a [] that empties the roster during a query" do
    host = new_host { define_singleton_method(:[]) { |id| room_roster.clear && super(id) } }
    (1..30).each { |id| host.register(nil, id) }
    expect(ids(host.in_room)).to eq [1]
  end

  it "survives a [] that lengthens the roster during a query" do
    host = new_host do
      define_singleton_method(:[]) do |id|
        (room_roster << id if room_roster.size < 5000) && super(id)
      end
    end
    host.register(nil, 1)
    expect(ids(host.in_room)).to eq [1]
  end

  it "survives a status whose sub gives no String" do
    host = Class.new(Lich::DragonRealms::CreatureInstance) { def self.balance_pattern = /(off)/ }
    status = Class.new(String) { def sub(*) = 7 }.new("off")
    expect { host.new(1, nil, nil).feed_assess({ status: }) }.to raise_error(StandardError, /Integer|7/)
  end

  it "survives creatures that are no ordinary objects", :slow do
    expect(evaluate_on_subject(<<~RUBY)).to eq [["prone"], ["prone"], "NoMethodError"]
      methods = Lich::Common::CreatureBase::InstanceMethods
      Integer.include(methods)
      creatures = [Array, Module].map { |kind| Class.new(kind) { include methods }.new.tap(&:initialize_status_tracking) }
      creatures.map { _1.sync_crtr_status("prone" => "1") || _1.statuses } << (7.add_status(:web) rescue $!.class)
    RUBY
  end

  it "survives a created_at that clears the registry during a sweep" do
    host = Class.new(new_host) { def created_at = self.class.clear || Time.at(0) }
    (1..5).each { |id| host.register(nil, id) }
    expect([host.cleanup_old, host.size]).to eq [5, 0]
  end

  describe "instance variables of the wrong type", :slow do
    junk = [nil, false, 7, 2**70, 1.5, :symbol, "text", "\xFF", "wide".encode("UTF-16LE"), Object.new, BasicObject.new,
            [7, nil], { 1 => 2 }, { "web" => "soon" }, Time.allocate, { "web" => Time.allocate }]
    variables = %i[@status @status_timestamps @crtr_flags @name @noun @damage_taken @template @created_at]

    variables.each do |variable|
      it "give an answer or a Ruby error for #{variable}, and harm no other creature" do
        bystander = gemstone(2, :hostile)
        junk.each do |value|
          creature = Lich::Gemstone::CreatureInstance.new(1, "arm", "kobold").tap(&:template)
          creature.instance_variable_set(variable, value)
          exercise(creature)
        end
        expect(GS.targets).to eq [bystander]
      end
    end

    def exercise(creature)
      host = new_host { define_singleton_method(:new) { |*| creature } }
      calls = [[:statuses], [:muckled?], [:valid_target?], [:low_hp?], %i[add_status web], %i[remove_status web],
               %i[flag_active? dead], [:sync_crtr_status, tag(:calmed)]].map { |call| [creature, call] }
      calls += [[:register, nil, 1], %i[targets prone], [:cleanup_old]].map { |call| [host, call] }
      calls.each do |receiver, call|
        receiver.public_send(*call)
      rescue StandardError
        next
      end
    end
  end

  it "never calls a block, which Lich's methods ignore" do
    creature = gemstone(1, :prone)
    [%i[remove_status web], [:statuses], [:muckled?], [:sync_crtr_status, {}], %i[has_status? web]].each do |call|
      creature.status_timestamps["unlisted"] = Time.at(0)
      expect { |block| creature.public_send(*call, &block) }.not_to yield_control
    end
  end

  it "calls no String#== in the middle of a sync", :slow do
    statuses = evaluate_on_subject(<<~RUBY)
      creature = Lich::DragonRealms::Creature.sync(1, { "prone" => "1", "stunned" => "1" })
      list = creature.instance_variable_get(:@status)
      String.define_method(:==) do |other|
        %i[@status @status_timestamps @crtr_flags].each { |name| creature.instance_variable_set(name, 7) }
        eql?(other)
      end
      creature.sync_crtr_status({ "rooted" => "1", "dead" => "1" })
      list
    RUBY
    expect(statuses).to eq ["rooted"]
  end

  { "start" => -(2**63), "end" => (2**63) - 1 }.each do |edge, second|
    it "keeps time at the #{edge} of a 64-bit clock" do
      DR.configure(max_size: 1)
      creature = DR.register(nil, 1)
      allow(Time).to receive(:now).and_return(Time.at(second).utc)
      creature.add_status(:web, 5)
      expect([creature.statuses, DR.register(nil, 2).nil?]).to eq [["web"], second.negative?]
      expect { CreatureCore::Native.pinned_time = Time.now }.to raise_error(ArgumentError)
    end
  end

  it "raises for a frozen creature only where Lich would write to it" do
    creature = DR.sync(1, tag(:hostile)).freeze
    expect(DR.sync(1, tag(:hostile, :prone)).statuses).to eq ["prone"]
    expect { creature.feed_assess({ name: "A rat" }) }.to raise_error(FrozenError)
    creature.instance_variable_get(:@crtr_flags).freeze
    expect { DR.sync(1, tag(:hostile, :prone)) }.to raise_error(FrozenError)
  end

  it "raises NoMethodError for a creature that was never initialised" do
    blank = Lich::Gemstone::CreatureInstance.allocate
    [[:muckled?], %i[add_status web], [:sync_crtr_status, {}]].each do |call|
      expect { blank.public_send(*call) }.to raise_error(NoMethodError)
    end
  end

  it "refuses to allocate or copy the native objects" do
    DR.register(nil, 1)
    objects = [ObjectSpace.each_object(CreatureCore::Native::IdCache).first,
               CreatureCore::Native::Matcher.compile(Lich::DragonRealms::CreatureInstance, [], [0, 0], nil)]
    objects.product(%i[dup clone]).each { |object, copy| expect { object.send(copy) }.to raise_error(TypeError) }
    objects.each { |object| expect { object.class.allocate }.to raise_error(TypeError) }
  end

  %i[dup clone].each do |copy|
    it "shares the creatures of a host class with its #{copy}, as Lich does" do
      original = new_host.tap { |host| host.register("rat", 1) }
      twin = original.send(copy)
      bat = twin.register("bat", 2)
      expect(ids(original.in_room)).to eq [1, 2]
      twin.clear
      newcomers = [3, 2].map { |id| twin.register("cat", id) }
      GC.start
      expect([original[1], original[2].equal?(bat), original.all]).to eq [nil, false, newcomers]
    end

    it "gives a host class's #{copy} a room of its own from its first refresh, and the original's later creatures" do
      original = new_host.tap { |host| host.register("rat", 1) }
      twin = original.send(copy).tap(&:clear_room)
      expect([twin.in_room, ids(original.in_room)]).to eq [[], [1]]
      original.clear
      bat = original.register("bat", 1)
      expect(twin[1]).to be bat
    end
  end

  it "survives compaction after each of many redefinitions and subscriptions", :slow do
    expect(evaluate_on_subject(<<~RUBY)).to eq ["entered"] * 34
      creatures = Lich::DragonRealms::Creature
      subscriptions = Array.new(34) do |turn|
        Lich::DragonRealms::CreatureInstance.define_method(:"extra_\#{turn}") { turn }
        creatures.in_room
        CreatureCore.room(creatures).subscribe.tap { GC.compact }
      end
      creatures.sync(1, {})
      subscriptions.map { |events| events.next(timeout: 0).type }
    RUBY
  end

  it "keeps its creatures through collection and compaction" do
    host = new_host
    3.times { host.register("old", 0) && GC.start }
    (1..30).each { |id| host.register("rat", id).add_status(:web, 600) }
    host.cleanup_old
    GC.start(full_mark: false)
    Creatures.move_every_object
    expect([ids(host.in_room(:web)), host.cleanup_old]).to eq [[*1..30], 0]
  end
end
