# frozen_string_literal: true

RSpec.describe "events inside Lich", :slow do
  include OnLich

  let(:listen) do
    <<~RUBY
      require "creature_core"
      room = CreatureCore.room(DR)
      EVENTS = room.subscribe(capacity: 10**7)
      def drain
        Enumerator.produce { EVENTS.next(timeout: 0) }.take_while(&:itself).map { [_1.type, *_1.name].join(" ") }
      end
    RUBY
  end

  story = <<~RUBY
    parser = Lich::Common::XMLParser.new
    [{ 1 => %w[hostile] }, { 1 => %w[hostile stunned] }, { 1 => %w[dead] }, {}].each do |tags|
      DR.clear_room
      tags.each { |id, flags| DR.sync(id, flags.to_h { [_1, "1"] }) }
      parser.tag_end("prompt")
    end
    drain
  RUBY
  told = ["entered", "status_added stunned", "status_removed stunned", "flag_changed hostile", "flag_changed dead",
          "died", "left"]

  it("come from native code") { expect(on_lich("#{listen}#{story}")).to eq told }

  it("come from Lich's code") { expect(on_lich("#{listen}CreatureCore.disable\n#{story}")).to eq told }

  it "come from Lich's code after a reload" do
    expect(on_lich("#{listen}reload; CreatureCore.disable\n#{story}")).to eq told
  end

  it "come from code that is partly native" do
    edited = %w[register clear_room sync_crtr_status]
    events = on_lich("#{listen}#{story}") do |source|
      edited.reduce(source) { |so_far, name| with_line(so_far, name, "@edited = 1") }
    end
    expect(events).to eq told
  end

  it "follow a clear_room that is Lich's, and writes to the roster behind its wrapper" do
    answer = on_lich("#{listen}DR.sync(1, {}); DR.in_room; DR.clear_room; DR.in_room.size") do |source|
      source.sub("left = room_roster", "left = @current_room_ids")
    end
    expect(answer).to eq 0
  end

  it "come through a script's alias chain, made before the subscription or after it" do
    chain = <<~RUBY
      %i[sync_crtr_status add_status].each do |name|
        BASE::InstanceMethods.alias_method(plain = :"plain_\#{rand(10**9)}", name)
        BASE::InstanceMethods.define_method(name) { |*arguments| send(plain, *arguments) }
      end
    RUBY
    brief = 'DR.sync(1, { "stunned" => "1" }); DR.sync(1, {}); drain'
    ["require 'creature_core'\n#{chain}#{listen}", "#{listen}#{chain}"].each do |setup|
      expect(on_lich("#{setup}#{brief}")).to eq ["entered", "status_added stunned", "status_removed stunned"]
    end
  end

  # A tag comes after every single redefinition, which is the worst that another thread could do.
  { "a reload" => "reload", "off and on" => "CreatureCore.disable; CreatureCore.enable" }.each do |what, change|
    it "miss nothing during #{what}" do
      stuns, events = on_lich(<<~RUBY)
        #{listen}
        DR.sync(1, {})
        stuns = 0
        BASE::InstanceMethods.singleton_class.prepend(Module.new do
          define_method(:method_added) do |_|
            Thread.new { DR.sync(1, { "stunned" => "1" }); DR.sync(1, {}) }.join && stuns += 1
          end
        end)
        #{change}
        [stuns, drain.drop(1)]
      RUBY
      expect(stuns).to be > 10
      expect(events).to eq ["status_added stunned", "status_removed stunned"] * stuns
    end
  end

  it "leave native methods native" do
    expect(on_lich("#{listen}room.wait_for(:prone, timeout: 0.01); [in_c?(:register), in_c?(:clear_room), not_native]"))
      .to eq [true, true, []]
  end

  it "hear a method that a script replaces outright, and one that it prepends to" do
    expect(on_lich(<<~RUBY)).to eq ["entered", *["status_added odd", "status_removed odd"] * 2]
      #{listen}
      rat = DR.sync(1, {})
      HOST.define_method(:add_status) { |name, again: false, &block| @status << block.call(name) if again }
      HOST.prepend(Module.new { def add_status(...) = super })
      2.times { rat.add_status("ODD", again: true, &:downcase) && rat.remove_status("odd") }
      drain
    RUBY
  end

  it "come from direct calls that follow each redefinition of a reload, with the gem on or off" do
    ["", "CreatureCore.disable"].each do |switch|
      expect(on_lich(<<~RUBY)).to match([be > 10, true])
        #{listen}#{switch}
        rat = DR.sync(1, {})
        stuns = 0
        BASE::InstanceMethods.define_singleton_method(:method_added) do |_|
          Thread.new { rat.add_status(:stunned); rat.remove_status(:stunned) }.join && stuns += 1
        end
        reload
        [stuns, drain.drop(1) == ["status_added stunned", "status_removed stunned"] * stuns]
      RUBY
    end
  end

  it "change nothing in a creature's flags, though an edited reader would" do
    flags = on_lich("#{listen}DR.sync(1, {}).tap { drain }.instance_variable_get(:@crtr_flags).keys") do |source|
      source.sub("def crtr_flag?(flag) = ") { "#{_1}(@crtr_flags[:asked] = false) || " }
    end
    expect(flags).to include("hostile").and(satisfy { !_1.include?("asked") })
  end

  it "change nothing in a creature, though Lich's readers would" do
    ["", "CreatureCore.disable"].each do |switch|
      expect(on_lich(<<~RUBY)).to eq [%w[entered died], ["web"], 1, false]
        require "creature_core"
        #{switch}
        events = CreatureCore.room(GS).subscribe
        kobold = GS.register("kobold", 1)
        kobold.add_status(:web, -1)
        kobold.add_damage(40)
        [Array.new(3) { events.next(timeout: 0)&.type }.compact, kobold.status, kobold.status_timestamps.size,
         kobold.instance_variable_defined?(:@template)]
      RUBY
    end
  end
end
