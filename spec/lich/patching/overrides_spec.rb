# frozen_string_literal: true

RSpec.describe CreatureCore::Overrides do
  it "knows a method that could write to Lich's storage from one that could not" do
    owner = Class.new do
      attr_accessor :instances, :current_room_ids, :other

      def direct = @instances
      def in_a_block = tap { @current_room_ids = [] }
      def harmless = @other
      def newest = @instances.values.last
      def crowded? = @current_room_ids.size > 3
      def drop_last = @current_room_ids.pop
      def each_one = @instances.each_value(&:itself)
      def either = (@instances || {}).keys
      alias_method :renamed, :instances
    end
    methods = [*owner.instance_methods(false).map { owner.instance_method(_1) },
               CreatureCore::Native::HostMethods.instance_method(:instances)]
    expect(methods.reject { described_class.names_storage?(_1) }.map(&:name))
      .to contain_exactly(:other, :other=, :harmless, :newest, :crowded?, :instances)
  end

  it "inlines a method from when it is trusted, in a class that was in use before" do
    expect(evaluate(<<~RUBY)).to eq [true, false]
      require "creature_core"
      rat = Lich::DragonRealms::Creature.register("rat", 1)
      calls_it = lambda do
        calls = []
        TracePoint.new(:c_call) { calls << _1.method_id }.enable { rat.flag_active?(:prone) }
        calls.include?(:has_status?)
      end
      CreatureCore::Overrides.distrust([key = "InstanceMethods#has_status?"])
      before = calls_it.call
      CreatureCore::Overrides.trust(key, rat.class.instance_method(:has_status?).owner.instance_method(:has_status?))
      [before, calls_it.call]
    RUBY
  end

  describe "asks about a class again", :slow do
    include OnLich

    { "Lich::Common.module_eval { def has_status? = 1 }" => false, "HOST.class_eval { def helper = 1 }" => false,
      "Class.new(HOST) { def has_status? = 1 }" => false, "HOST.class_eval { def has_status?(_) = 1 }" => true,
      "HOST.include(Module.new)" => true, "def HOST.drop(id) = @instances.delete(id)" => true,
      "HOST.undef_method(:name)" => true }.each do |change, asks|
      it "#{asks ? "after" : "not after"} #{change}" do
        code = "require 'creature_core'; DR.sync(1, {}); native_calls { #{change} }.include?(:forget_classes)"
        expect(on_lich(code)).to be asks
      end
    end
  end

  it "puts no hooks on a class that has nothing to inline" do
    stranger = Class.new { def valid_target? = false }
    host = new_host { define_singleton_method(:new) { |*| stranger.new } }
    host.register("rat", 1)
    expect([host.targets, stranger.singleton_class.ancestors.grep(CreatureCore::ChangeHooks::Hooks)]).to eq [[], []]
  end

  it "keeps no index for a class with its own instances or room_roster" do
    hosts = [nil, :instances, :room_roster].map do |name|
      new_host { define_singleton_method(name) { super() } if name }
    end
    expect(hosts.map { CreatureCore::Native.indexes?(_1) }).to eq [true, false, false]
  end

  it "answers for more classes than it has room to remember", :slow do
    hosts = Array.new(70) { |number| Class.new(Lich::DragonRealms::CreatureInstance).tap { _1.register(nil, number) } }
    expect(hosts.flat_map { ids(_1.in_room(:not_prone)) }).to eq [*0...70]
  end

  it "asks again and again while the heap is compacted", :slow do
    expect(evaluate(<<~RUBY)).to eq [1] * 60
      require "creature_core"
      hosts = Array.new(5) { Class.new(Lich::DragonRealms::CreatureInstance).tap { _1.register(nil, 1) } }
      Array.new(60) do
        CreatureCore::Native.forget_classes
        Array.new(3000) { +"garbage" }.then { GC.compact }
        hosts.map { _1.in_room(:not_prone).size }.min
      end
    RUBY
  end

  it "asks again if a class changes while it is working out the answer" do
    host = new_host
    creature = host.new(1, nil, nil)
    overrider = TracePoint.new(:return) do |point|
      next unless point.method_id == :may_index? && !host.method_defined?(:has_status?, false)

      host.define_method(:has_status?) { |_| true }
    end
    expect(overrider.enable { creature.flag_active?(:prone) }).to be true
  end
end
