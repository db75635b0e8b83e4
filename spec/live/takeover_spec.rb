# frozen_string_literal: true

require_relative "probed_hunt"

RSpec.describe "the real Lich", :lich, :live do
  include ProbedHunt

  # Returns how many units are native afterwards.
  def disturb(lich, step)
    case step
    when 0 then lich.script("creature_core")
    when 1 then lich.value_of("GC.compact && 1")
    when 2 then lich.type(";hmr creature_base|/creature\\.rb", %r{reloaded .*/creature\.rb})
    when 3 then lich.script("creature_core", "off")
    else lich.script("creature_core", "on")
    end
    native_units(lich)
  end

  # Returns the lines that Lich showed.
  def meddle(lich, step)
    case step
    when 0 then [*listen(lich), patch(lich)]
    when 1 then [undo(lich), patch(lich)]
    when 2 then [undo(lich), *reload(lich), patch(lich)]
    when 3 then [*turn_off(lich), undo(lich)]
    when 4 then listen(lich)
    else [*turn_off(lich), "patched calls: #{lich.value_of("ScriptPatches.calls")}"]
    end
  end

  def listen(lich) = lich.script("creature_core") + lich.type(";listener", /listening/)

  def reload(lich) = lich.type(";hmr lib/(\\w+/)?creature", /reloaded/) + lich.script("creature_core", "status")

  def turn_off(lich) = lich.type(";creature_core off", /has exited/) + lich.read_until(/has exited/)

  def patch(lich)
    lich.value_of("require #{File.expand_path("../support/script_patches", __dir__).inspect}; " \
                  "base = Lich::Common::CreatureBase; " \
                  "$undos = [ScriptPatches.by_alias(base::ClassMethods, :register), " \
                  "ScriptPatches.by_define_method(base::InstanceMethods, :sync_crtr_status)] and 1")
  end

  def undo(lich) = lich.value_of("$undos.each(&:call).size")

  %i[gs dr].each do |game|
    context "in #{game}" do
      it "answers the same with the gem preloaded or started in mid-hunt, through compaction, ;hmr, off and on",
         :captures do
        plain = answers(game)
        expect(plain.uniq.size).to be > 20

        [true, false].each do |preload|
          native = []
          with_gem = answers(game, preload:) { |lich, step| native << disturb(lich, step) }
          expect(native).to eq [10, 10, 10, 0, 10, 10]
          expect(with_gem.zip(plain).find { |ours, theirs| ours != theirs }).to be_nil
          expect(with_gem.size).to eq plain.size
        end
      end

      it "answers the same with a listener, through a script's patch and its undoing, ;hmr, off and on", :captures do
        shown = []
        with_gem = answers(game) { |lich, step| shown.concat(meddle(lich, step)) }
        on = /on; all of/
        stopped = /heard [1-9]\d* events: the gem was turned off/
        expect(shown.grep(/on; |heard|patched|\.rb:\d+:in /)).to match [on, on, stopped, on, stopped, /calls: \d{2}/]
        plain = answers(game)
        expect([with_gem.size, with_gem.zip(plain).find { |ours, theirs| ours != theirs }]).to eq [plain.size, nil]
      end

      it "is taken over by preload alone, with no tracing left on and no other game defined" do
        other = game == :gs ? "DragonRealms" : "Gemstone"
        LiveLich.run(game, preload: true) do |lich|
          expect(lich.value_of("[CreatureCore.status.values.all? { _1[:native] }, " \
                               "defined?(Lich::#{other}::Creature), " \
                               "ObjectSpace.each_object(TracePoint).count(&:enabled?)]")).to eq "[true, nil, 0]"
        end
      end
    end
  end

  it "keeps a creature that a script holds, even when ;hmr reloads the gem too" do
    LiveLich.run(:dr) do |lich|
      lich.play(Wire.list(Wire.bold("a rat")) + Wire.status(1, :hostile, :prone) + Wire.prompt)
      lich.value_of("$held = Lich::DragonRealms::Creature[1] and 1")
      expect(lich.script("creature_core").join).to include("on; all of Lich's creature tracking is sped up")
      reloads = lich.type(";hmr lib/(\\w+/)?creature", /reloaded/) + lich.script("creature_core", "bench detail")
      expect(reloads.join).to match(/in_room: \d+ ns, Lich \d+ ns/)
      expect(reloads.grep(/\.rb:\d+:in /)).to eq []
      expect([native_units(lich), lich.value_of("Lich::DragonRealms::Creature.targets(:prone) == [$held]")])
        .to eq [10, "true"]
    end
  end
end
