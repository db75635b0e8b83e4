# frozen_string_literal: true

require "yaml"

RSpec.describe "what scripts can do to creatures", rules: :lich_5_20 do
  it "change or replace their statuses and names" do
    creature = gemstone(1, :hostile)
    creature.status << "prone"
    expect(ids(GS.targets(:prone))).to eq [1]
    creature.status = Class.new(Array).new(["stunned"])
    creature.status_timestamps = { "stunned" => Time.now - 1 }
    expect([creature.muckled?, creature.status]).to eq [false, []]
    creature.name = +"troll"
    creature.name.prepend("animated ")
    expect(GS.targets).to eq []
  end

  { Marshal: ->(creature) { Marshal.load(Marshal.dump(creature)) },
    YAML: ->(creature) { YAML.unsafe_load(YAML.dump(creature)) },
    dup: :dup.to_proc }.each do |how, copier|
    it "copy them with #{how}" do
      copy = copier.call(gemstone(1, :hostile, :calmed).tap(&:template))
      expect(copy).to have_attributes(statuses: ["calm"], max_hp: 40, valid_target?: true)
      expect(copy.crtr_flag?(:hostile)).to be true
    end
  end

  it("inspect them") { expect(gemstone(1, :prone).inspect).to include('@name="kobold"', '@status=["prone"]') }

  it "give them more variables than Ruby has shapes for, and an object id" do
    creatures = Array.new(12) do |id|
      gemstone(id, :hostile).tap do |creature|
        creature.object_id if id.even?
        3.times { |extra| creature.instance_variable_set(:"@extra_#{id}_#{extra}", extra) }
        creature.remove_instance_variable(:@health) if (id % 3).zero?
      end
    end
    creatures.values_at(0, 5, 11).each { |creature| creature.add_damage(40) }
    expect(ids(GS.targets)).to eq [*1..4, *6..10]
    expect(creatures.map { |creature| creature.instance_variable_get(:"@extra_#{creature.id}_2") }).to all(eq(2))
  end

  it "put their variables in hundreds of different places", :slow do
    creatures = Array.new(300) do |number|
      Class.new(Lich::DragonRealms::CreatureInstance).allocate.tap do |creature|
        (1 + (number % 5)).times { |extra| creature.instance_variable_set(:"@first_#{number}_#{extra}", []) }
        creature.initialize_status_tracking
        creature.instance_variable_get(:@status) << "status #{number}"
      end
    end
    expect(creatures.flat_map(&:statuses)).to eq Array.new(300) { "status #{_1}" }
  end

  it "give them any number of variables", :slow do
    expect(evaluate_on_subject(<<~RUBY)).to eq [1, 2, 3, 4, 5]
      creatures = Lich::DragonRealms::Creature
      grown = creatures.sync(1, { "hostile" => "1" })
      400.times do |extra|
        grown.instance_variable_set(:"@extra_\#{extra}", extra)
        abort "lost at \#{extra}" unless creatures.targets == [grown]
      end
      (2..5).each { |id| creatures.sync(id, { "hostile" => "1" }) }
      creatures.targets.map(&:id)
    RUBY
  end

  describe "overriding has_status?" do
    always = Module.new { def has_status?(_name) = true }
    body = always.instance_method(:has_status?)
    { "reopening" => ->(host, _) { host.define_method(:has_status?, body) },
      "prepend" => ->(host, _) { host.prepend(always) },
      "include" => ->(host, _) { host.include(always) },
      "a singleton method" => ->(_, creature) { creature.define_singleton_method(:has_status?, body) },
      "extend" => ->(_, creature) { creature.extend(always) },
      "a class's method_added that does not call super" => lambda { |host, _|
        host.singleton_class.prepend(Module.new { def method_added(_) = nil })
        host.in_room(:prone)
        host.define_method(:has_status?, body)
      },
      "a superclass" => ->(host, _) { host.superclass.define_method(:has_status?, body) },
      "a module that is filled later" => lambda { |host, _|
        host.include(late = Module.new).in_room(:prone)
        late.define_method(:has_status?, body)
      },
      "an alias chain" => lambda { |host, _|
        host.alias_method :plain_status?, :has_status?
        host.define_method(:has_status?) { |name| !plain_status?(name) }
      } }.to_a.product([false, true]).each do |(how, override), after_a_query|
      it "by #{how} decides filters, #{after_a_query ? "after" : "before"} the first query" do
        host = Class.new(new_host)
        creature = host.register("rat", 1)
        expect(host.in_room(:prone)).to eq [] if after_a_query
        override.call(host, creature)
        expect(host.in_room(:prone)).to eq [creature]
      end
    end

    it "in a module that Object includes too", :slow do
      expect(evaluate_on_subject(<<~RUBY)).to eq [0, 1]
        creatures = Lich::DragonRealms::Creature
        Lich::DragonRealms::CreatureInstance.prepend(everywhere = Module.new)
        Object.include(everywhere)
        before = creatures.register(nil, 1) && creatures.in_room(:prone).size
        everywhere.define_method(:has_status?) { |_| true }
        [before, creatures.in_room(:prone).size]
      RUBY
    end

    it "in the module that defines it, and then putting it back" do
      owner = Lich::Common::CreatureBase::InstanceMethods
      original = owner.instance_method(:has_status?)
      creature = gemstone(1).tap(&:muckled?)
      Subject.quietly { owner.define_method(:has_status?, body) }
      overridden = creature.muckled?
      Subject.quietly { owner.define_method(:has_status?, original) }
      expect([overridden, creature.muckled?]).to eq [true, false]
    end
  end

  it "stub the class methods behind a facade" do
    DR.sync(1, tag(:hostile))
    host = Lich::DragonRealms::CreatureInstance
    allow(host).to receive(:register).and_return(nil)
    allow(host).to receive(:[]).and_return(host.new(9, nil, nil))
    expect([DR.sync(2, {}), DR[1].id, ids(DR.in_room)]).to eq [nil, 9, [9]]
    expect(host).to have_received(:register).with(nil, 2)
  end

  it "replace the storage" do
    shelf = {}
    host = new_host { define_singleton_method(:instances) { shelf } }
    creature = host.register("rat", 1)
    expect([shelf, host.in_room, host.size]).to eq [{ 1 => creature }, [creature], 1]
  end

  it "replace the balance pattern" do
    host = Class.new(Lich::DragonRealms::CreatureInstance) { def self.balance_pattern = /(wobbly)/ }
    creature = host.new(1, nil, nil).tap { _1.feed_assess({ status: "cursed, wobbly" }) }
    expect([creature.balance, creature.conditions]).to eq ["wobbly", ["cursed"]]
    expect(creature.tap { _1.feed_assess({ status: "cursed" }) }.conditions).to eq ["cursed"]
    "mine".match(/(mine)/)
    creature.feed_assess({ status: "wobbly" })
    expect(Regexp.last_match(1)).to eq "mine"
  end

  it "are not asked for the balance pattern when a status is blank" do
    host = Class.new(Lich::DragonRealms::CreatureInstance) { def self.balance_pattern = raise }
    creatures = [nil, "", " \t", "\0"].map { |status| host.new(1, nil, nil).tap { _1.feed_assess({ status: }) } }
    expect(creatures).to all(have_attributes(balance: nil, conditions: []))
  end

  it "see the new name from an override of derive_noun" do
    host = Class.new(Lich::DragonRealms::CreatureInstance) { def derive_noun(_) = @name }
    expect(host.new(1, nil, "old").tap { _1.feed_assess({ name: "New" }) }.noun).to eq "new"
  end

  it "raise from an override, and so stop a tag where Lich would" do
    creature = gemstone(1)
    creature.define_singleton_method(:add_status) { |_| raise IOError }
    expect { creature.sync_crtr_status(tag(:prone, :dead)) }.to raise_error(IOError)
    expect([creature.status, creature.crtr_flag?(:dead)]).to eq [[], false]
  end

  it "add a flag to the tables" do
    skip "Ruby 3.1 has no const_added" if RUBY_VERSION < "3.2"
    base = Lich::Common::CreatureBase
    stub_const("#{base}::CRTR_STATUS_FLAGS", base::CRTR_STATUS_FLAGS.merge("burning" => "ablaze").freeze)
    stub_const("#{base}::KNOWN_FLAG_NAMES", [*base::KNOWN_FLAG_NAMES, "ablaze"])
    gemstone(1, :burning)
    expect(ids(GS.in_room(:ablaze))).to eq [1]
  end

  it "pass nil where Lich's patches to the core classes allow it" do
    answers = evaluate_on_subject(<<~RUBY)
      class NilClass; def method_missing(*) = nil; end
      class String; def to_s = dup; end
      facade = Lich::DragonRealms::Creature
      stored_frozen = facade.sync(1, { "prone" => "1" }).statuses.first.frozen?
      [stored_frozen, facade.sync(1, nil).statuses, facade[1].crtr_flag?(nil), facade.feed_assess(nil), facade.in_room(nil)]
    RUBY
    expect(answers).to eq [false, [], false, nil, []]
  end
end
