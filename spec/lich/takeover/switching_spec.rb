# frozen_string_literal: true

RSpec.describe "going in and out of a running Lich", :slow do
  include OnLich

  let(:hunt) { 'held = DR.sync("1", { "hostile" => "1", "calmed" => "1" }); DR.sync("2", { "dead" => "1" })' }

  %i[original link_nouns].each do |revision|
    it "keeps every creature through on, off, on and a reload, at #{revision}" do
      answers = on_lich(<<~RUBY, revision:)
        #{hunt}
        steps = [-> { require "creature_core" }, -> { CreatureCore.disable }, -> { CreatureCore.enable }, -> { reload }]
        steps.each_with_index.map do |step, turn|
          step.call
          DR.register(nil, 3 + turn)
          [in_c?, not_native.empty?, DR.targets(:calm) == [held], DR.in_room.map(&:id)]
        end << ObjectSpace.each_object(TracePoint).count(&:enabled?)
      RUBY
      expect(answers)
        .to eq [true, false, true, true].each_with_index.map { |on, at| [on, on, true, [*1..(3 + at)]] } << 0
    end
  end

  it "sees what changed while it was off, though the sizes are the same" do
    expect(on_lich(<<~RUBY)).to eq [[2, 3], nil]
      require "creature_core"
      #{hunt}
      CreatureCore.disable
      HOST.forget(1)
      DR.clear_room
      [2, 3].each { DR.register(nil, _1) }
      CreatureCore.enable
      [DR.in_room.map(&:id), DR[1]]
    RUBY
  end

  it "recognises again after a reload that brings new code" do
    expect(on_lich(<<~RUBY)).to eq [["registry"], true, [1, 2, 3]]
      require "creature_core"
      #{hunt}
      File.write(BASE_FILE, File.read(BASE_FILE).sub("def all =", "def all = (@asked = true) &&"))
      reload(/creature_base/)
      DR.register(nil, 3)
      [not_native, in_c?, DR.all.map(&:id)]
    RUBY
  end

  %i[original link_nouns].each do |revision|
    it "answers for a room as it would when on, though it has never been on, at #{revision}" do
      answers = %w[creature_core/api creature_core].map { |entry| on_lich(<<~RUBY, revision:) }
        require #{entry.inspect}
        #{hunt}
        GS.register("kobold", 3, "kobold").sync_crtr_status("hostile" => "1", "stunned" => "1")
        filters = %i[targetable muckled calm not_dead]
        found = [DR, GS].map { |game| filters.map { |name| CreatureCore.room(game).query(name).map(&:id) rescue $!.class } }
        [in_c?, found, CreatureCore.room(GS).to_h[:creatures].map { _1.slice(:targetable, :statuses, :flags) }]
      RUBY
      expect(answers.map(&:shift)).to eq [false, true]
      expect(answers).to all(eq(answers.last)).and all(match([[start_with([[1]]), [[3], [3], [], [3]]], anything]))
    end
  end

  it "stays off through a reload" do
    expect(on_lich('require "creature_core"; CreatureCore.disable; reload; in_c?')).to be false
  end

  it "loses nothing to a thread that registers all the while" do
    expect(on_lich(<<~RUBY)).to eq [0, true]
      require "creature_core"
      DR.configure(max_size: 10**7)
      made = []
      parser = Thread.new { loop { DR.clear_room || made << DR.register(nil, made.size); Thread.pass if rand(50).zero? } }
      parser.priority = -3
      (%i[disable enable] * 10).each do |switch|
        CreatureCore.public_send(switch)
        before = made.size
        Thread.pass until made.size > before + 5
      end
      parser.kill.join
      [made.count { |creature| !DR[creature.id].equal?(creature) }, made.size > 100]
    RUBY
  end

  it "waits for a thread that is inside Lich's register, and so keeps its index" do
    expect(on_lich(<<~RUBY)).to eq [[], [1]]
      require "creature_core"
      CreatureCore.disable
      inside = Queue.new
      HOST.define_singleton_method(:new) do |*given|
        inside.close
        Thread.pass until in_c?(:register) && Thread.main.stop?
        super(*given)
      end
      parser = Thread.new { DR.register(nil, 1) }
      inside.pop
      CreatureCore.enable
      DR.in_room
      parser.join
      [not_native, DR.in_room.map(&:id)]
    RUBY
  end

  it "waits for no thread that is in some other method, of Lich's or of that name" do
    expect(on_lich(<<~RUBY)).to eq 0
      def register = sleep
      rat = DR.register(nil, 1)
      threads = [Thread.new { register }, Thread.new { rat.has_status?(Class.new { def to_s = sleep }.new) }]
      Thread.pass until threads.all?(&:stop?)
      naps = 0
      TracePoint.new(:c_call) { naps += 1 if _1.method_id == :sleep }.enable { require "creature_core" }
      naps
    RUBY
  end

  it "keeps its index through room refreshes" do
    code = "require 'creature_core'; 3.times { DR.clear_room; DR.sync(_1, {}); DR.in_room }; not_native"
    expect(on_lich(code)).to eq []
  end

  it "forgets a creature wholly, though Lich had it on the roster twice" do
    expect(on_lich(<<~RUBY)).to eq [[1, 2, 1], [2]]
      #{hunt}
      HOST.instance_variable_get(:@current_room_ids) << 1
      require "creature_core"
      before = DR.in_room.map(&:id)
      HOST.forget(1)
      [before, DR.in_room.map(&:id)]
    RUBY
  end

  it "refuses to change the rules" do
    expect(on_lich('require "creature_core"; (CreatureCore.rules = :current) rescue $!.class.name')).to eq "CreatureCore::Error"
  end

  it "keeps each method's visibility, and a script's change to it" do
    expect(on_lich(<<~RUBY)).to eq [false, true, false, false]
      require "creature_core"
      seen = [HOST.respond_to?(:room_roster)]
      BASE::ClassMethods.send(:public, :instances)
      BASE::ClassMethods.send(:private, :all)
      CreatureCore.disable
      seen + %i[instances all room_roster].map { HOST.respond_to?(_1) }
    RUBY
  end

  it "leaves a frozen host its creatures" do
    expect(on_lich(<<~RUBY)).to match [[1, 2], [1], [1, 2], /valid_target\? is in a frozen class/]
      require "creature_core"
      #{hunt}
      HOST.freeze
      CreatureCore.disable
      seen = [DR.in_room.map(&:id), DR.targets.map(&:id)]
      CreatureCore.enable
      seen << DR.all.map(&:id) << CreatureCore.status[:targeting][:reason]
    RUBY
  end

  it "leaves a script's later override in place when it goes" do
    expect(on_lich(<<~RUBY)).to eq "mine"
      require "creature_core"
      BASE::ClassMethods.class_eval { def all = :mine }
      CreatureCore.disable
      DR.all
    RUBY
  end

  describe "Lich's Hash and Array" do
    writer = "def swap = @instances.update(1 => @instances[2], 2 => @instances[1])"
    { "predates the takeover" => ["HOST.instance_eval { #{writer} }", ""],
      "is in Lich's own module" => ["BASE::ClassMethods.class_eval { #{writer} }", ""],
      "arrives by extend" => ["", "HOST.extend(Module.new { #{writer} })"],
      "arrives by prepend" => ["", "HOST.singleton_class.prepend(Module.new { #{writer} })"],
      "has lived through off, on and a reload" =>
        ["", "HOST.instance_eval { #{writer} }; CreatureCore.disable; CreatureCore.enable; reload"] }
      .each do |how, (before, after)|
      it "can be read and written by a method that #{how}" do
        code = "#{before}; require 'creature_core'; #{hunt}; #{after}; " \
               "DR[1]; HOST.swap; [DR[1].id, DR.in_room.map(&:id)]"
        expect(on_lich(code)).to eq [2, [2, 1]]
      end
    end

    it "are followed through a method of Lich's that a script has wrapped in a block" do
      expect(on_lich(<<~RUBY)).to eq [3]
        plain = BASE::ClassMethods.instance_method(:clear_room)
        BASE::ClassMethods.define_method(:clear_room) { plain.bind_call(self) }
        require "creature_core"
        #{hunt}
        DR.clear_room
        DR.register(nil, 3) && DR.in_room.map(&:id)
      RUBY
    end

    it "stay live in the hands of a script, through off and on" do
      expect(on_lich(<<~RUBY)).to eq [[1, 2, 3], 1, true]
        require "creature_core"
        #{hunt}
        mine = HOST.send(:instances)
        CreatureCore.disable
        CreatureCore.enable
        DR.register(nil, 3)
        mine[2] = held
        [mine.keys, DR[2].id, CreatureCore.status[:registry][:partly]]
      RUBY
    end

    it "are followed when a script that took them before the takeover changes them" do
      expect(on_lich(<<~RUBY)).to eq [[2], 1]
        #{hunt}
        mine = HOST.send(:instances)
        require "creature_core"
        DR.in_room
        mine.delete(1)
        seen = DR.in_room.map(&:id)
        mine[2] = held
        [seen, DR[2].id]
      RUBY
    end
  end
end
