# frozen_string_literal: true

RSpec.describe "CreatureCore.rules", rules: :lich_5_20 do
  let(:host) { Lich::Gemstone::CreatureInstance }

  %w[creature_core creature_core/gemstone].each do |entry|
    it "starts as :current from #{entry}, so a creature is the same in a practice hunt and after it" do
      expect(evaluate(<<~RUBY)).to eq ["current", 30, true, 7, 7]
        require "#{entry}"
        require "creature_core/practice"
        hurt = ->(health) { Lich::Gemstone::Creature.register("rat", 1).tap { _1.sync_crtr_status(health) } }
        rat = hurt.call("hostile" => "1", "health" => "30", "maxhealth" => "300")
        seen = [CreatureCore.rules, rat.current_hp, rat.ever_hostile?]
        CreatureCore::Practice::Hunt.run(game: :gs) { seen << (rat = hurt.call("health" => "7", "maxhealth" => "40")).current_hp }
        seen << rat.current_hp
      RUBY
    end
  end

  it "keeps a script's overrides when the other game is loaded, and through a practice hunt" do
    expect(evaluate(<<~RUBY)).to eq %w[mine mine mine]
      require "creature_core/gemstone"
      Lich::Common::CreatureBase::InstanceMethods.define_method(:ever_hostile?) { "mine" }
      Lich::Common::CreatureBase::ClassMethods.define_method(:forget) { |_| "mine" }
      Lich::Gemstone::CreatureInstance.define_method(:stunned_for) { "mine" }
      require "creature_core/dragonrealms"
      require "creature_core/practice"
      CreatureCore::Practice::Hunt.run(game: :gs, &:step)
      Lich::Gemstone::Creature.register("rat", 1).then { [_1.ever_hostile?, _1.class.forget(1), _1.stunned_for] }
    RUBY
  end

  it "are still :current after the gem's files have been loaded again" do
    expect(evaluate(<<~RUBY)).to be true
      require "creature_core/dragonrealms"
      CreatureCore::PatchLock.quietly { $LOADED_FEATURES.grep(%r{lib/creature_core.*\\.rb\\z}).each { load _1 } }
      Lich::DragonRealms::Creature.register(nil, 1).tap { _1.apply_room_name("a big rat", "rat") }.matches?("rat")
    RUBY
  end

  it "are named in the status of each unit" do
    expect(CreatureCore.status.values).to be_any.and all(include(native: true, lich: "5.20"))
  end

  it "lacks the later methods as Lich 5.20" do
    expect(gemstone(1)).not_to respond_to(:last_seen_at, :amputate!, :ever_hostile?)
  end

  it "stores a copy of a tag's status under :current, so that a script cannot change the table through it" do
    CreatureCore.rules = :current
    status = gemstone(1, :prone).status.first
    expect(status).to eq("prone").and(satisfy { !_1.equal?(Lich::Common::CreatureBase::CRTR_STATUS_FLAGS["prone"]) })
  end

  it "filters a collection that is no Array with that collection's own select" do
    creatures = [gemstone(1, :prone), gemstone(2)]
    filtered = host.send(:apply_filters, creatures.lazy, [:not_prone])
    expect([filtered.class, filtered.to_a]).to eq [Enumerator::Lazy, creatures.last(1)]
  end

  it("refuses an unknown name") { expect { CreatureCore.rules = :newest }.to raise_error(ArgumentError, /:current/) }

  it "keeps creatures across a change, in both directions" do
    creature = gemstone(1, :hostile)
    CreatureCore.rules = :current
    expect([GS.cleanup_old, creature.amputated_parts, GS.targets]).to eq [0, [], [creature]]
    CreatureCore.rules = :lich_5_20
    creature.add_status(:dazed)
    expect([GS.targets, GS.in_room(:dazed), creature.respond_to?(:touch_seen)]).to eq [[creature], [], false]
  end

  context "when :current" do
    before do
      CreatureCore.rules = :current
      CreatureCore.now = Time.at(1000)
    end

    it "downcases statuses, and extends timers but never shortens them" do
      creature = gemstone(1)
      [3, 20, 5].each { |seconds| creature.add_status("ROUNDTIME", seconds) }
      expect([creature.status_timestamps, ids(GS.in_room(:roundtime))]).to eq [{ "roundtime" => Time.at(1020) }, [1]]
    end

    it "finishes a tag that debug output cuts short by the stubbed time that it began with" do
      CreatureCore.now = nil
      allow(Time).to receive(:now).and_return(Time.at(0))
      creature = Class.new(host) { def respond(_line) = raise(IOError) }.new(1, nil, nil)
      $creature_debug = true
      expect { creature.sync_crtr_status(tag(:webbed, :calmed)) }.to raise_error(IOError)
      expect(creature.status_timestamps).to eq("calm" => Time.at(15))
    end

    it "goes by a time that has been set, even when Time.now is stubbed" do
      travel(50)
      expect(gemstone(1).last_seen_at).to eq Time.at(1000)
    end

    it "drops a stun estimate when a tag ends the stun" do
      creature = gemstone(1, :stunned).tap { _1.add_stun_estimate(2) }
      expect([creature.stun_rounds, creature.stunned_for]).to eq [2, 10.0]
      [[], [:stunned]].each { |flags| creature.sync_crtr_status(tag(*flags)) }
      expect(creature.stun_rounds).to be_nil
    end

    it "lets no Ruby run between comparing a tag that ends a stun and writing it" do
      creature = gemstone(1, :stunned)
      large_tag = tag(:prone).merge(("a".."z").to_h { [_1, "0"] })
      # What other threads may do whenever C calls Ruby, as it does for a large Hash that it cannot read directly.
      others = TracePoint.new(:call, :c_call) do |call|
        CreatureCore::Native.forget_classes if call.self.equal?(large_tag)
        creature.status << "prone" if call.method_id == :inlinable && !creature.status.include?("prone")
      end
      others.enable { creature.sync_crtr_status(large_tag) }
      expect(creature.status).to eq ["prone"]
    end

    describe "an overridden clear_stun_estimate" do
      let(:creature) { Class.new(host).register("kobold", 1).tap { _1.sync_crtr_status(tag(:hostile, :stunned)) } }

      def on_clearing(&) = creature.class.define_method(:clear_stun_estimate, &)

      it "runs in the middle of a tag, where Lich calls it" do
        on_clearing { remove_status(:prone) }
        creature.sync_crtr_status(tag(:prone))
        expect(creature.class.in_room(:prone)).to eq [creature]
      end

      %i[respond_to? respond_to_missing?].each do |question|
        it "runs there too if it is only claimed by #{question}" do
          claimant = Class.new(Lich::DragonRealms::CreatureInstance) do
            define_method(question) { |name, all = false| name == :clear_stun_estimate || super(name, all) }
            define_method(:method_missing) { |*| remove_status(:prone) }
          end
          %i[stunned prone].each { |flag| claimant.register("rat", 1).sync_crtr_status(tag(flag)) }
          expect(claimant[1].statuses).to eq ["prone"]
        end
      end

      it "ends the tag if it raises" do
        on_clearing { raise IOError }
        expect { creature.sync_crtr_status(tag(:prone)) }.to raise_error(IOError)
        expect([creature.status, creature.crtr_flag?(:hostile)]).to eq [[], true]
      end

      it "runs after a tag whose thread was killed before it, and the tag is whole" do
        on_clearing { add_damage(1) }
        creature.class.define_method(:respond) { |_line| sleep }
        $creature_debug = true
        wait_until_asleep(Thread.new { creature.sync_crtr_status(tag(:webbed, :prone)) }).kill.join
        expect([creature.status, creature.damage_taken]).to eq [%w[webbed prone], 1]
      end
    end

    it "evicts the stalest absent creature, and spares this room and the last" do
      GS.configure(max_size: 3)
      [1, 2, 3, 1, 4].each { |id| GS.clear_room || ((CreatureCore.now += 1) && gemstone(id)) }
      expect(ids(GS.all)).to eq [1, 3, 4]
      CreatureCore.now += 9999
      expect([GS.cleanup_old, ids(GS.all)]).to eq [1, [1, 4]]
    end

    { %w[748 900] => [748, 900, false], %w[-16 900] => [-16, 900, true], %w[0 0] => [40, 40, false],
      %w[lots 900] => [40, 40, false] }.each do |(health, maxhealth), expected|
      it "reads health #{health} of #{maxhealth}" do
        creature = gemstone(1).tap { _1.sync_crtr_status("health" => health, "maxhealth" => maxhealth) }
        expect([creature.current_hp, creature.max_hp, creature.dead?]).to eq expected
      end
    end

    it "keeps a once-hostile creature that turns sympathetic as a target" do
      { 1 => %i[sympathetic], 2 => [] }.each { |id, flags| gemstone(id, :hostile).sync_crtr_status(tag(*flags)) }
      gemstone(3, :sympathetic)
      expect([ids(GS.targets), GS.targets(:not_sympathetic), GS[2].ever_hostile?]).to eq [[1], [], true]
    end

    it "takes a known id with a new name for a new creature" do
      kobold = gemstone(1).tap { _1.add_damage(99) }
      expect(GS.register("kobold", 1)).to be kobold
      expect(GS.register("cave troll", 1)).to have_attributes(name: "cave troll", current_hp: 150)
    end

    it "adds to essential_data and stats" do
      creature = gemstone(1, :stunned).tap { _1.amputate!(:leftArm) }
      creature.add_stun_estimate(2)
      added = { max_health: nil, amputated: ["leftArm"], stun_rounds: 2, stunned_for: 10.0 }
      expect([creature.essential_data, DR.stats]).to match [include(id: 1, **added), include(cleanup_max_age: 600)]
      CreatureCore.rules = :lich_5_20
      expect(creature.essential_data.keys + DR.stats.keys).not_to include(*added.keys, :cleanup_max_age)
    end

    it "has the added methods and template keys" do
      troll = gemstone(1, :stunned, name: "cave troll").tap { _1.amputate!(:leftArm) }
      troll.add_injury(:leftArm)
      troll.add_damage(120)
      expect([troll.injuries, troll.coup_eligible?(2), troll.coup_eligible?(1)]).to eq [{}, true, false]
      expect(troll.template).to have_blood
      expect(Lich::Gemstone::CreatureTemplate.at_uid(101).map(&:name)).to eq ["kobold"]
    end

    { "LEOPARD" => true, "a leopard" => true, " The white  leopard with luminous blue eyes" => true, leopard: true,
      "luminous blue" => true, "eyes" => false, "ite leopard" => false, "blue luminous" => false, "" => false,
      /wh.te/ => false, nil => false }.each do |words, fits|
      it "#{fits ? "matches" : "does not match"} a linked leopard to #{words.inspect}" do
        expect(DR.register("a white leopard with luminous blue eyes", 1, "leopard").matches?(words)).to be fits
      end
    end

    it "trims the server's noun, and takes the name's when it is blank" do
      moth = DR.register(nil, 1)
      nouns = [" moth ", " ", nil].map { |noun| moth.tap { _1.apply_room_name("a moth of ash", noun) }.noun }
      expect(nouns).to eq %w[moth ash ash]
    end

    describe "an assessed creature" do
      def assessed(nouns)
        row = "A moth of ash (1: prone) is facing you at melee range."
        DR.feed_assess(CreatureCore.parse_assess_line(row, ["1"], nouns))
      end

      it "matches its noun only while that is from a link" do
        seen = [{ "1" => " moth" }, {}].map { |nouns| assessed(nouns).then { [_1.noun, _1.matches?(_1.noun)] } }
        expect(seen).to eq [["moth", true], ["ash", false]]
      end

      it "trims a link's noun into a new String, exactly as String#strip does" do
        nouns = ["moth", "\0\t moth\v\0", "ash moth ".b, " m\u00f6th\u00a0 "]
        trimmed = nouns.map { |noun| assessed("1" => noun).noun }
        expect(trimmed.map { [_1, _1.encoding, _1.frozen?] }).to eq(nouns.map { [_1.strip, _1.encoding, false] })
      end

      it "derives the noun when a link's strips to nil" do
        expect(assessed("1" => double(strip: nil)).noun).to eq "ash"
      end

      it "takes a room's name only with a link" do
        moth = assessed({})
        names = [nil, " ", "bat"].map { |noun| moth.tap { _1.apply_room_name("a bat", noun) }.name }
        expect(names).to eq ["a moth of ash", "a moth of ash", "a bat"]
      end
    end

    it "shares one facade between the games, each over its own registry" do
      expect([GS, DR]).to all(be_a(Lich::Common::CreatureFacade)).and all(satisfy { !_1.respond_to?(:instance_class) })
      expect([GS.send(:instance_class), GS.method(:register).owner]).to eq [host, GS.singleton_class]
    end

    it "asks the game's target list about a creature with no tag, once, and believes its inferred flags" do
      stub_const("GameObj", double(targets: [double(id: "1"), double(id: "3")]))
      GS.register("horse", 1).infer_crtr_flags(mount: true)
      GS.register("pony", 2)
      gemstone(3)
      expect([ids(GS.targets), ids(GS.in_room(:mount))]).to eq [[1], [1]]
      expect(GameObj).to have_received(:targets).once
    end

    it "sweeps from register once a minute, by the interval that it is given" do
      gemstone(1)
      2.times { GS.clear_room }
      sizes = [590, 20, 41].map { |seconds| (CreatureCore.now += seconds) && gemstone(2) && host.size }
      expect(sizes).to eq [2, 2, 1]
    end
  end
end
