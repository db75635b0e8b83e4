# frozen_string_literal: true

RSpec.describe "what a room wraps", :slow do
  include OnLich

  let(:start) do
    <<~RUBY
      require "creature_core"
      PARSER = Lich::Common::XMLParser.new
      room = CreatureCore.room(GS)
      def wrapped
        users = [HOST, GS.register("rat", 1).class, PARSER.class].flat_map { [_1, _1.singleton_class] }
        users += [GS, DR, *(Lich::Common::GameObj if defined?(Lich::Common::GameObj))].map(&:singleton_class)
        users.flat_map { |user| user.instance_methods.select { user.instance_method(_1).original_name =~ /wrapper/ } }.uniq.sort
      end
    RUBY
  end

  let(:game_objects) do
    "Lich::Common::GameObj = Class.new { class << self; def commit_room_objs = 1; def commit_all_containers = 2; end }"
  end

  it "is nothing for a query, with the gem on or off" do
    answer = on_lich("#{start}[1, 2].map { room.query(:prone).to_a + wrapped.tap { CreatureCore.disable } }")
    expect(answer).to eq [[], []]
  end

  it "is nothing once the last subscription has closed" do
    answer = on_lich("#{start}all = Array.new(2) { room.subscribe }; all.map { _1.close || wrapped }")
    expect(answer).to match [include("add_damage", "register"), []]
  end

  it "is nothing after disable, unless somebody is still listening, waiting or taking snapshots" do
    expect(on_lich(<<~RUBY)).to match [[], include("add_damage"), include("add_damage"), %w[clear clear_room tag_end]]
      #{start}
      Thread.new { room.settled }.join
      room.wait_for(:prone, timeout: 0.001)
      uses = [-> {}, -> { room.subscribe.then { |events| begin events.next; ensure events.close; end } },
              -> { room.wait_for(:prone) }, -> { room.settled && sleep }]
      uses.map do |use|
        user = wait_until_asleep(Thread.new(&use))
        CreatureCore.disable
        wrapped.tap { user.kill.join }
      end
    RUBY
  end

  it "leaves Lich's own methods, with their visibility, and makes no new wrapper for a method it has had" do
    expect(on_lich(<<~RUBY)).to match [end_with("creature_base.rb"), true, 0]
      #{start}
      CreatureCore.disable
      BASE::InstanceMethods.send(:private, :infer_crtr_flags)
      room.subscribe.close
      made = CreatureCore::MethodLookup.wrapped.size
      room.subscribe.close
      [HOST.instance_method(:add_status).source_location.first, HOST.private_method_defined?(:infer_crtr_flags),
       CreatureCore::MethodLookup.wrapped.size - made]
    RUBY
  end

  it "follows a method that a script removes, a module that it includes, and a class that it freezes" do
    expect(on_lich(<<~RUBY)).to eq [%w[entered status_added status_removed], true]
      #{start}
      events = CreatureCore.room(DR).subscribe
      HOST.define_method(:add_status) { |*| }
      HOST.remove_method(:add_status)
      HOST.include(Module.new { def add_status(name) = @status << name })
      DR.sync(1, {}).tap { _1.add_status("odd") }.remove_status("odd")
      BASE::InstanceMethods.freeze
      [events.tap(&:close).map(&:type), HOST.method_defined?(:remove_status)]
    RUBY
  end

  it "needs nothing of a frozen DragonRealms class, but for its assesses" do
    expect(on_lich(<<~RUBY)).to match ["entered", include("feed_assess is in a frozen class")]
      #{start}
      DR.sync(1, {})
      DR.clear_room
      HOST.freeze
      plain = CreatureCore.room(DR).subscribe
      HOST.mark_in_room(1)
      [plain.next(timeout: 0).type, (CreatureCore.room(DR).subscribe(:assessed).next(timeout: 0) rescue $!.message)]
    RUBY
  end

  it "is not a module that a script prepends, but the method that its `super` leads to" do
    expect(on_lich(<<~RUBY)).to eq ["add_status", %w[entered status_added]]
      #{start}
      HOST.prepend(script = Module.new { def add_status(name) = super })
      events = CreatureCore.room(DR).subscribe
      DR.sync(1, {}).add_status("odd")
      [script.instance_method(:add_status).original_name, events.tap(&:close).map(&:type)]
    RUBY
  end

  it "leaves the method inside to check its arguments, under its own name" do
    code = "events = room.subscribe; GS.register rescue [$!.message, $!.backtrace_locations[0].base_label]"
    expect(on_lich("#{start}#{code}")).to eq ["wrong number of arguments (given 0, expected 2..3)", "register"]
  end

  it "hides no override from the gem's report" do
    expect(on_lich(<<~RUBY)).to eq ["InstanceMethods#add_status has been overridden by other code"]
      #{start}
      events = CreatureCore.room(DR).subscribe
      HOST.define_method(:add_status) { |*| }
      CreatureCore::Takeover.findings.filter_map(&:reason)
    RUBY
  end

  it "is not the parser's tag_end, where Lich says by other means that a list or a burst has ended" do
    expect(on_lich(<<~RUBY)).to eq [%w[commit_all_containers commit_room_objs], [[1], 1, [2], [], 2, [3]]]
      #{game_objects}
      #{start}
      rooms = [room, CreatureCore.room(DR)].each(&:settle).each(&:settled)
      names = wrapped
      [GS, DR].each(&:clear_room)
      GS.register("bat", 2) && DR.sync(3, {})
      objects = Lich::Common::GameObj
      [names, [room.settled.map(&:id), objects.commit_room_objs, *rooms.map { _1.settled.map(&:id) },
               objects.commit_all_containers, rooms.last.settled.map(&:id)]]
    RUBY
  end

  %w[component compDef].each do |tag|
    it "is tag_end otherwise, and GemStone's roster is whole at the end of its #{tag}" do
      expect(on_lich(<<~RUBY)).to eq [[1], [1], [1], [2]]
        #{start}
        GS.register("rat", 1)
        GS.clear_room
        GS.register("bat", 2)
        [room.settled.map(&:id), *[["a", "room objs"], ["#{tag}", "room desc"], ["#{tag}", "room objs"]].map do |name, id|
          PARSER.instance_variable_set(:@active_ids, [id])
          PARSER.tag_end(name) && room.settled.map(&:id)
        end]
      RUBY
    end
  end

  it "lets no guess cut short a refresh of the parser's" do
    expect(on_lich(<<~RUBY)).to eq []
      #{start}
      room.settled && PARSER.tag_end("prompt")
      GS.clear_room
      GS.register("bat", 2) && room.settled
    RUBY
  end

  it "need not have been wrapped to know that a prompt has ended a refresh" do
    expect(on_lich(<<~RUBY)).to eq [2]
      XMLData = Object.new.tap { _1.instance_variable_set(:@prompt, +">") }
      #{start}
      GS.register("rat", 1)
      GS.clear_room
      GS.register("bat", 2)
      XMLData.instance_variable_set(:@prompt, +">")
      room.settled.map(&:id)
    RUBY
  end

  it "keeps a refresh that it is watching until the prompt's end, though a listener joins within the prompt" do
    expect(on_lich(<<~RUBY)).to eq [[1], [2]]
      XMLData = Object.new.tap { _1.instance_variable_set(:@prompt, +">") }
      #{start}
      GS.register("rat", 1)
      room.settled && PARSER.tag_end("prompt")
      GS.clear_room
      GS.register("bat", 2)
      XMLData.instance_variable_set(:@prompt, +">")
      events = room.subscribe
      [room.settled.map(&:id), PARSER.tag_end("prompt").then { room.settled.map(&:id) }]
    RUBY
  end

  it "need not have been wrapped to know that the last whole roster was empty" do
    expect(on_lich(<<~RUBY)).to eq []
      XMLData = Object.new.tap { _1.instance_variable_set(:@prompt, +">") }
      #{start}
      GS.register("rat", 1)
      GS.clear_room
      XMLData.instance_variable_set(:@prompt, +">")
      GS.clear_room
      GS.register("bat", 2)
      Thread.new { room.settled.map(&:id) }.value
    RUBY
  end
end
