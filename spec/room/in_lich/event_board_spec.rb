# frozen_string_literal: true

RSpec.describe "Lich's event board", :slow do
  include OnLich

  let(:helpers) do
    <<~RUBY
      require "timeout"
      HEARD = Queue.new
      SAID = []
      def respond(line) = SAID << line
      def load_board = Subject.quietly { load "\#{Subject.lich_dir}/lib/common/events.rb" }
      def board = Lich::Common::Events
      def listen(*topics) = board.on(*topics) { |topic, event| HEARD << [topic, event.creature.id, *event.name] }
      def heard(count = 1) = Timeout.timeout(20) { Array.new(count) { HEARD.pop } }
      def posting = Thread.list.select { _1.name == "creature_core events" }
      def wrapped?(name) = HOST.instance_method(name).original_name != name
    RUBY
  end

  let(:start) { "#{helpers}load_board; require 'creature_core'" }

  { "before the gem" => "load_board; require 'creature_core'; listen('creature.*')",
    "after the gem" => "require 'creature_core'; load_board; listen('creature.*')",
    "and listened to before the gem" => "load_board; listen('*'); require 'creature_core'",
    "on demand" => "Lich::Common.autoload(:Events, Subject.lich_dir + '/lib/common/events.rb')
                    require 'creature_core'; Lich::Common.autoload?(:Events) && listen('creature.*')",
    "twice" => "load_board; require 'creature_core'; listen('*'); load_board; reload; listen('creature.*')",
    "and the gem is turned off" => "load_board; require 'creature_core'; listen('*'); CreatureCore.disable" }
    .each do |order, code|
    it "gets events when it is loaded #{order}", if: RUBY_VERSION >= "3.2" || code.start_with?("load_board") do
      expected = [["creature.entered", 1], ["creature.status_added", 1, "prone"], ["creature.assessed", 1]]
      expect(on_lich(<<~RUBY)).to eq expected
        #{helpers}#{code}
        DR.sync(1, { "prone" => "1" })
        DR.feed_assess({ id: 1 })
        heard(3)
      RUBY
    end
  end

  it "loads no file on the thread that posts, where Ruby 3.1 could lose the kill at exit" do
    expect(on_lich(<<~RUBY)).to eq []
      #{start}
      loaders = []
      TracePoint.new(:script_compiled) { loaders << Thread.current }.enable
      listen("*") && DR.sync(1, {}) && heard
      posting.each { wait_until_asleep(_1) }
      (loaders & posting).map(&:name)
    RUBY
  end

  it "wraps nothing and starts no thread until somebody listens for creatures, or after" do
    expect(on_lich(<<~RUBY)).to eq [[false, 0], [true, false, 2], [false, 0]]
      #{start}
      listen("combat.*")
      before = [wrapped?(:add_status), posting.size]
      handler = listen("creature.died")
      during = [wrapped?(:add_status), wrapped?(:feed_assess), posting.size]
      board.off(handler)
      [before, during, [wrapped?(:add_status), posting.each { _1.join(20) }.count(&:alive?)]]
    RUBY
  end

  it "keeps one callback on it, however often the gem is turned on" do
    expect(on_lich("#{start}; 2.times { CreatureCore.enable }; board.instance_variable_get(:@watchers).size")).to eq 1
  end

  it "never holds up the parser, and loses nothing while listeners come and go" do
    expect(on_lich(<<~RUBY)).to eq [["creature.died", 1], ["creature.died", 2], ["creature.hp_changed", 2]]
      #{start}
      gate = Queue.new
      board.on("creature.died") { gate.pop }
      listen("creature.died")
      creatures = [1, 2].map { GS.register("kobold", _1).tap { |kobold| kobold.add_damage(40) } }
      listen("creature.hp_changed")
      creatures.last.reset_damage
      gate.close
      heard(3)
    RUBY
  end

  it "goes on when the first script to listen is killed, and can itself be killed" do
    expect(on_lich(<<~RUBY)).to eq [[["creature.entered", 1]], true]
      #{start}
      script = ThreadGroup.new
      Thread.new { script.add(Thread.current) && listen("creature.entered") }.join
      script.list.each(&:kill).each(&:join)
      DR.sync(1, {})
      [heard, posting.all? { _1.kill.join(20) }]
    RUBY
  end

  it "starts again, with nothing lost, if its thread has been killed" do
    expect(on_lich(<<~RUBY)).to eq [["creature.entered", 1]]
      #{start}
      Thread.new { ThreadGroup.new.add(Thread.current).enclose && listen("creature.entered") }.join
      posting.each { wait_until_asleep(_1).kill.join }
      DR.sync(1, {})
      heard
    RUBY
  end

  { "exit" => "creature.entered failed: exit (SystemExit)",
    "raise Exception, 'bare'" => "creature.entered failed: bare (Exception)",
    "raise CreatureCore::Error, 'its own'" => "creature.entered failed: its own (CreatureCore::Error)",
    "Thread.exit" => "perhaps by a handler; a new one has been started" }.each do |ending, report|
    it "outlives a handler that does `#{ending}`, and says so once" do
      expect(on_lich(<<~RUBY)).to match [[["creature.died", 2]], [end_with(report)], 2]
        #{start}
        board.on("creature.entered") { #{ending} }
        listen("creature.died")
        DR.sync(1, {}) && DR.sync(2, {}) && DR.sync(2, { "dead" => "1" })
        [heard, SAID, Timeout.timeout(20) { Thread.pass until posting.size == 2; posting.size }]
      RUBY
    end
  end

  it "lets Lich exit in silence while a handler is running" do
    program = "#{OnLich::PRELUDE}#{start}; def respond(line) = puts(line); " \
              "board.on('*') { HEARD.push(1) && sleep }; DR.sync(1, {}); heard"
    outcome = in_folder(StandInLich.files) do |lich|
      run_ruby("-r#{Processes::ROOT}/spec/support/subject", "-e", program, env: { "LICH_DIR" => File.realpath(lich) })
    end
    expect(outcome).to have_attributes(status: 0, out: "", err: "")
  end

  it "tells the player of a creature that cannot be read, and goes on" do
    expect(on_lich(<<~RUBY)).to match [[["creature.died", 1]], [include("@status is of class String")]]
      #{start}
      listen("creature.died")
      kobold = GS.register("kobold", 1)
      kobold.status = "odd"
      Timeout.timeout(20) { Thread.pass while SAID.empty? }
      kobold.status = []
      kobold.add_damage(40)
      [heard, SAID]
    RUBY
  end

  it "tells the player if this Lich's rooms cannot be followed" do
    said = on_lich("#{start}; 2.times { listen('*') }; SAID") { _1.gsub("@status_timestamps", "@timers") }
    expect(said).to match [include("cannot follow this GemStone room"), include("cannot follow this DragonRealms room")]
  end

  it "gets the other events from a Lich whose assesses cannot be read" do
    code = "#{start}; listen('*'); DR.sync(1, {}); [heard, SAID]"
    answer = on_lich(code, file: "lib/dragonrealms/creature.rb") { _1.gsub("enriched_at", "assessed_at") }
    expect(answer).to match [[["creature.entered", 1]], [end_with("DragonRealms room: there is no enriched_at")]]
  end

  it "gets the other events from a Lich that cannot know hit points" do
    expect(on_lich(<<~RUBY)).to match [[["creature.entered", 1]], [/:hp_changed needs hit points/]]
      #{start}
      BASE::InstanceMethods.remove_method(:max_health)
      Lich::Gemstone.const_set(:Combat, Module.new).const_set(:Tracker, Module.new { def self.enabled? = false })
      listen("*")
      GS.register("rat", 1)
      [heard, SAID]
    RUBY
  end

  it "is left alone under CREATURE_CORE=off" do
    expect(on_lich("#{start}; listen('*'); posting.size", env: { "CREATURE_CORE" => "off" })).to eq 0
  end

  it "is left alone if it is not the board that the gem knows" do
    code = "Lich::Common::Events = Module.new { def self.on_change = nil }; require 'creature_core'; not_native"
    expect(on_lich(code)).to eq []
  end
end
