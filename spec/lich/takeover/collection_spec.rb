# frozen_string_literal: true

RSpec.describe "the garbage collector", :slow do
  include OnLich

  let(:start) do
    <<~RUBY
      require "creature_core"
      def grow_old = 4.times { GC.start }
      def row(id) = { name: "Rat \#{id}", id: id, status: "cursed" }
    RUBY
  end

  it "keeps the new names of old creatures" do
    expect(on_lich(<<~RUBY)).to eq Array.new(200) { "rat #{_1}" }
      #{start}
      200.times { DR.feed_assess(row(_1)) }
      grow_old
      200.times { DR.feed_assess(row(_1)) }
      GC.start(full_mark: false)
      Array.new(20_000) { "other \#{_1}" }
      DR.all.map(&:name)
    RUBY
  end

  # Ruby's own check ends the process if an old object has gained a young one without the collector being told.
  { "a creature" => "DR.register(nil, 2)", "a roster" => "DR.clear_room", "a name" => "DR.feed_assess(row(1))",
    "a Hash" => "HOST.instance_variable_set(:@instances, {}); CreatureCore::Native.forget_classes; DR[1]",
    "an Array" => "HOST.instance_variable_set(:@current_room_ids, []); CreatureCore::Native.forget_classes; DR[1]" }
    .each do |young, change|
    it "is told when an old object gains #{young}" do
      code = "#{start}DR.feed_assess(row(1)); grow_old; GC.disable; #{change}; GC.verify_internal_consistency"
      expect(on_lich(code)).to be_nil
    end
  end

  it "may move all that the C holds, and collect all that only Ruby did" do
    expect(on_lich(<<~RUBY)).to eq [[1], [1], 1, 400, 150, 0, "1970", ["prone"]]
      #{start}
      require "#{Processes::ROOT}/spec/support/creatures"
      CreatureCore::Native.pinned_time = Time.at(86_400 * 9)
      Subject.quietly { BASE::ClassMethods.const_set(:HOUSEKEEPING_INTERVAL, 10**30) }
      DR.sync(1, { "prone" => "1" })
      creatures = ["stranger", "cave troll"].each_with_index.map { |name, id| GS.register(name, id) }
      queries = Array.new(20) do
        CreatureCore::Native::Matcher.compile(Class.new(HOST).tap { _1.register(nil, 1).add_status(:prone) },
                                              %i[prone], [1, 0], nil)
      end
      Creatures.move_every_object
      Array.new(20_000) { "other \#{_1}" }
      [DR.in_room(:prone).map(&:id), queries.map(&:count).uniq, DR[1].id, *creatures.map(&:max_hp), HOST.housekeep,
       CreatureCore::Native.now.year.to_s, DR[1].statuses]
    RUBY
  end

  it "keeps what only the index still holds, after a script has replaced it unseen" do
    expect(on_lich(<<~RUBY)).to eq [["rat"] * 50] * 2
      #{start}
      50.times { DR.register("rat", _1) }
      HOST.instance_variable_get(:@instances).transform_values! { :other }
      %i[@instances @current_room_ids].each { HOST.instance_variable_set(_1, HOST.instance_variable_get(_1).dup) }
      grow_old
      Array.new(20_000) { [HOST.new(0, nil, "other"), {}] }
      [Array.new(50) { DR[_1].name }, DR.in_room.map(&:name)]
    RUBY
  end

  it "is not left to free a large query's copy of the room" do
    expect(on_lich(<<~RUBY)).to all(be < 8000).and have_attributes(size: 5)
      #{start}
      require "objspace"
      DR.configure(max_size: 2000)
      all = Array.new(2000) { DR.register(nil, _1) }
      query = CreatureCore::Native::Matcher.compile(HOST, [], [0, 0], nil)
      held = -> { ObjectSpace.count_objects_size[:T_IMEMO] }
      GC.disable
      [-> { DR.in_room }, -> { HOST.send(:apply_filters, all, [:prone]) }, -> { query.count }, -> { query.select(all) },
       -> { CreatureCore::Native.roster_creatures(HOST) }].map do |search|
        Array.new(2) { held.call.then { |before| search.call && (held.call - before) } }.last
      end
    RUBY
  end

  it "finds no leak in the index of a class that is gone" do
    expect(on_lich(<<~RUBY)).to be < 100
      #{start}
      300.times { Class.new(HOST).register(nil, 1) }
      grow_old
      ObjectSpace.each_object(CreatureCore::Native::IdCache).count
    RUBY
  end
end
