# frozen_string_literal: true

RSpec.describe "a gem that is off", :slow do
  include OnLich

  describe "by CREATURE_CORE=off" do
    let(:off) { { "CREATURE_CORE" => "off" } }

    it "loads no binary and hooks nothing, whatever a script asks for" do
      expect(on_lich(<<~RUBY, env: off)).to match [[/CREATURE_CORE=off is set/] * 2, "Time", [], 0]
        require "creature_core"
        require "creature_core/script"
        errors = [-> { CreatureCore.room(DR) }, -> { CreatureCore.parse_assess_line("", []) }].map do |ask|
          ask.call
        rescue CreatureCore::Error => e
          e.message
        end
        %w[on status detail bench verify report off on].each { CreatureCore::Script.run(_1) }
        [errors, CreatureCore.now.class.name, Subject.binaries, ObjectSpace.each_object(CreatureCore::ChangeHooks::Hooks).count]
      RUBY
    end

    it "defines no classes for a Lich that has none of its own, and says why" do
      program = "LICH_VERSION = '5'; def respond(line) = puts(line); require 'creature_core/gemstone'; " \
                "p [defined?(Lich::Gemstone), defined?(CreatureCore::Native)]"
      expect(run_ruby("-e", program, env: off).out)
        .to match(/CREATURE_CORE=off is set.*no creature classes.\n\[nil, nil\]/)
    end

    it "still works outside Lich" do
      expect(evaluate("require 'creature_core'; CreatureCore.room(:gs).query.count", env: off)).to eq 0
    end
  end

  describe "by ;creature_core off" do
    let(:start) do
      <<~RUBY
        require "creature_core/script"
        def type(command) = CreatureCore::Script.run(command)
        def failure = (yield rescue "\#{$!.class}: \#{$!.message}")
        KOBOLDS = Lich::Gemstone::CreatureInstance
        PARSER = Lich::Common::XMLParser.new
        type("on")
        room = CreatureCore.room(GS)

        # What is not Lich's own code among the methods of its classes.
        def leftovers
          users = [GS.singleton_class, KOBOLDS.singleton_class, KOBOLDS, PARSER.class]
          methods = users.flat_map { |user| (user.instance_methods - Class.instance_methods).map { user.instance_method(_1) } }
          methods.reject(&:source_location).map(&:original_name)
        end
      RUBY
    end
    let(:error) { "CreatureCore::Error: the gem was turned off with ;creature_core off" }

    it "leaves no C among Lich's methods, though scripts subscribe, wait, take snapshots and use the board" do
      expect(on_lich(<<~RUBY)).to match [include("in_room", /add_damage/, /tag_end/), [], [], 0]
        load Subject.lich_dir + "/lib/common/events.rb"
        #{start}
        Lich::Common::Events.on("creature.*") { nil }
        events = room.subscribe
        room.settled
        wait_until_asleep(Thread.new { failure { room.wait_for(:prone) } })
        before = leftovers
        type("off")
        Lich::Common::Events.on("creature.died") { nil }
        [before, leftovers, Lich::Common::Events.instance_variable_get(:@watchers),
         (Thread.list - [Thread.current]).count { !_1.join(20) }]
      RUBY
    end

    it "ends subscriptions and waits with the reason, even if it is on again at once" do
      expect(on_lich(<<~RUBY)).to eq [[error] * 3, ["entered", error, error], true, nil]
        #{start}
        idle, behind = room.subscribe(:died), room.subscribe
        GS.register("kobold", 1)
        asleep = [-> { idle.each { nil } }, -> { room.wait_for(:prone) }, -> { room.wait_until { false } }]
                 .map { |wait| wait_until_asleep(Thread.new { failure(&wait) }) }
        %w[off on].each { type(_1) }
        [asleep.map { _1.join(20)&.value }, Array.new(3) { failure { behind.next(timeout: 0).type } },
         behind.closed?, behind.close || behind.next]
      RUBY
    end

    it "takes no new listener until it is on, and still answers a query" do
      expect(on_lich(<<~RUBY)).to eq [[error] * 4, [1], [], "entered"]
        #{start}
        type("off")
        GS.register("kobold", 1)
        require "creature_core"
        asks = [-> { room.subscribe }, -> { room.wait_for(:prone, timeout: 1) }, -> { room.settled }, -> { room.to_h }]
        answers = [asks.map { failure(&_1) }, CreatureCore.disable || CreatureCore.room(GS).query.map(&:id), leftovers]
        type("on")
        events = room.subscribe
        answers << (GS.register("kobold", 2) && events.next(timeout: 0).type)
      RUBY
    end

    it "posts on the board again once it is on" do
      expect(on_lich(<<~RUBY)).to eq 2
        load Subject.lich_dir + "/lib/common/events.rb"
        #{start}
        heard = Queue.new
        Lich::Common::Events.on("creature.entered") { |_, event| heard << event.creature.id }
        %w[off on].each_with_index { |command, turn| type(command) && GS.register("kobold", turn + 1) }
        heard.pop
      RUBY
    end

    it "does nothing when Lich reloads its files or a script changes a class, and catches up when it is on" do
      expect(on_lich(<<~RUBY)).to eq [[], 0, [], [1]]
        #{start}
        GS.register("kobold", 1) && room.query.count
        type("off")
        File.write(BASE_FILE, File.read(BASE_FILE).sub("CRTR_STATUS_FLAGS = {") { "\#{_1} 'burning' => 'ablaze'," })
        traces = 0
        calls = native_calls do
          KOBOLDS.include(Module.new)
          TracePoint.new(:end) { traces += 1 if CreatureCore::Takeover::LoadWatch.waiting? }.enable { reload }
        end
        type("on")
        GS[1].sync_crtr_status("burning" => "1")
        [calls, traces, not_native, GS.in_room(:ablaze).map(&:id)]
      RUBY
    end

    it "stays off when the gem's own files are loaded again" do
      expect(on_lich(<<~RUBY)).to match [[], [/it is off/], error]
        #{start}
        type("off")
        reload_everything
        [leftovers, type("status"), failure { room.subscribe }]
      RUBY
    end

    # Ruby keeps an alias in one way in the class that has the method, and in another in a module or a subclass.
    places = "[[BASE::ClassMethods, :register], [KOBOLDS.singleton_class, :in_room], [KOBOLDS, :add_damage], " \
             "[BASE::InstanceMethods, :infer_crtr_flags], [KOBOLDS, :add_status]]"

    it "takes its C out of a script's alias chain" do
      expect(on_lich(<<~RUBY)).to eq [[], 0, 3]
        #{start}
        events = room.subscribe
        #{places}.each { ScriptPatches.by_alias(*_1) }
        type("off")
        [leftovers, GS.register("kobold", 1).then { _1.add_damage(40) && _1.current_hp }, GS.in_room && ScriptPatches.calls]
      RUBY
    end

    ScriptPatches::WAYS.each do |way|
      it "leaves nothing of a patch that was made #{way} and undone while it was on" do
        expect(on_lich(<<~RUBY)).to eq [[], []]
          #{start}
          events = room.subscribe
          2.times { #{places}.each { ScriptPatches.#{way}(*_1).call } && GC.compact }
          [not_native, type("off") && leftovers]
        RUBY
      end

      it "stays out when a script undoes a patch that it made #{way}, and comes back with on" do
        expect(on_lich(<<~RUBY)).to eq [[], true, [1], nil]
          #{start}
          events = room.subscribe
          undos = #{places}.map { ScriptPatches.#{way}(*_1) }
          type("off")
          undos.each(&:call)
          left = leftovers
          type("on")
          GS.register("kobold", 1).add_damage(1)
          [left, in_c?(:register), GS.in_room.map(&:id), ScriptPatches.calls]
        RUBY
      end
    end

    it "takes a partly native method out of an alias chain too" do
      answer = on_lich(<<~RUBY) { with_line(_1, "sync_crtr_status", "@edited = 1") }
        #{start}
        ScriptPatches.by_alias(KOBOLDS, :sync_crtr_status)
        kobold = GS.register("kobold", 1)
        %w[status off].map do |command|
          type(command)
          names = []
          TracePoint.new(:c_call) { names << _1.callee_id }.enable { kobold.sync_crtr_status({}) }
          names.any?(/creature_core_/)
        end
      RUBY
      expect(answer).to eq [true, false]
    end
  end
end
