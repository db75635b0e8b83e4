# frozen_string_literal: true

RSpec.describe "the constants that Lich's methods name", :slow do
  include OnLich

  let(:hunt) { 'require "creature_core"; held = DR.sync("1", { "hostile" => "1", "calmed" => "1" })' }
  let(:row) { "Lich::Common::XMLParser.new.parse_assess_line('A rat (1: prone) is facing you at melee range.', [])" }

  it "tracks and filters a flag added to the tables" do
    code = 'require "creature_core"; DR.sync(1, { "burning" => "1" }); [not_native, DR.in_room(:ablaze).size]'
    expect(on_lich(code) { _1.sub("CRTR_STATUS_FLAGS = {") { |start| "#{start} 'burning' => 'ablaze'," } })
      .to eq [[], 1]
  end

  it "answers for a room although the tables are private" do
    expect(on_lich(<<~RUBY)).to match [1, ["hostile"], /did you mean :calm/]
      BASE.private_constant(*BASE.constants.grep(/FLAG/))
      #{hunt}
      room = CreatureCore.room(DR)
      [room.query(:calm).count, room.to_h.dig(:creatures, 0, :flags), (room.query(:calmed) rescue $!.message)]
    RUBY
  end

  it "obeys a nearer table of the same name" do
    answer = on_lich("#{hunt}; [not_native, held.statuses]") do |source|
      source.sub("module InstanceMethods\n") { "#{_1}CRTR_STATUS_FLAGS = { 'hostile' => 'cross' }.freeze\n" }
    end
    expect(answer).to eq [[], ["cross"]]
  end

  it "leaves a method to Lich when a nearer Time hides Ruby's" do
    code = "#{hunt}; [held.instance_variable_get(:@status_timestamps).values.map(&:to_i), in_c?]"
    answer = on_lich(code) do |source|
      source.sub("module InstanceMethods\n") { "#{_1}Time = Class.new { def self.now = ::Time.at(100) }\n" }
    end
    expect(answer).to eq [[115], true]
  end

  { "ASSESS_RANGES" => ["{ 'melee' => :close }.freeze", :range, "close"],
    "ASSESS_RELATION" => ["/(fac)ing (you)/", :relation, "fac"] }.each do |name, (value, field, expected)|
    replace = "Subject.quietly { Lich::Common::XMLParser.const_set(:#{name}, #{value}) }"

    it("obeys #{name}, replaced first") { expect(on_lich("#{replace}; #{hunt}; #{row}")[field]).to eq expected }

    it "obeys #{name}, replaced afterwards" do
      skip "Ruby 3.1 has no const_added" if RUBY_VERSION < "3.2"
      expect(on_lich("#{hunt}; #{replace}; #{row}")[field]).to eq expected
    end
  end

  it "leaves the parser to Lich when its file has other ranges" do
    expect(on_lich("#{hunt}; #{row}", file: "lib/common/xmlparser.rb") { _1.sub(":melee", ":close") }[:range])
      .to eq "close"
  end

  it "leaves the parser to Lich when a constant only looks the same, or could be changed in place" do
    ["RANGES.dup", "RANGES.to_a.reverse.to_h.freeze", "RANGES.dup.compare_by_identity.freeze"].each do |value|
      replace = "Subject.quietly { Lich::Common::XMLParser.const_set(:ASSESS_RANGES, #{value}) }"
      code = "RANGES = Lich::Common::XMLParser::ASSESS_RANGES; #{replace}; #{hunt}"
      expect(on_lich("#{code}; CreatureCore.status[:assess][:reason]"))
        .to eq "XMLParser::ASSESS_RANGES has been replaced"
    end
  end

  it "stops inlining a method once a nearer Time has changed its meaning", if: RUBY_VERSION >= "3.2" do
    expect(on_lich(<<~RUBY)).to match [100, /Time is not what InstanceMethods#touch_seen used to mean/]
      #{hunt}
      BASE::InstanceMethods::Time = Class.new { def self.now = ::Time.at(100) }
      [DR.register(nil, 1).last_seen_at.to_i, CreatureCore.status[:registry][:reason]]
    RUBY
  end

  it "follows a nearer CreatureInstance", if: RUBY_VERSION >= "3.2" do
    code = "#{hunt}; DR::CreatureInstance = Class.new(HOST); [DR.in_room.size, DR.sync(2, {}).class == HOST]"
    expect(on_lich(code)).to eq [0, false]
  end

  it "does not take over again for a constant that means nothing to it" do
    code = "#{hunt}; native_calls { BASE::InstanceMethods::UNRELATED = 1 }"
    expect(on_lich(code)).to eq []
  end

  describe CreatureCore::LichAPI::Constants do
    before { stub_const("Outer::Inner", Module.new) }

    def misleading(*tokens) = described_class.misleading("Outer::Inner", tokens)

    %w[Time Integer String Regexp ArgumentError TypeError Lich].each do |name|
      it "knows when #{name} is not the top level's" do
        expect { Outer.const_set(name, Class.new) }.to change { misleading("other", name) }.from(nil).to(name)
      end
    end

    %w[CreatureInstance CreatureTemplate].each do |name|
      it "knows when #{name} is not the game's" do
        Outer.const_set(name, Class.new)
        expect { Outer::Inner.const_set(name, Class.new) }.to change { misleading(name) }.from(nil).to(name)
      end
    end

    %w[STATUS_DURATIONS CRTR_STATUS_FLAGS CRTR_CLASSIFICATION_FLAGS KNOWN_FLAG_NAMES HOUSEKEEPING_INTERVAL
       DR_BALANCE_VALUES].each do |name|
      it "knows when there is no #{name}" do
        expect { Outer.const_set(name, 1) }.to change { misleading("ALL_CRTR_FLAGS", name) }.from(name).to(nil)
      end
    end

    it "looks in the open modules first, and then in the innermost one's ancestors" do
      Outer::Inner.include(Module.new.tap { |mixin| %i[A B].each { mixin.const_set(_1, :inherited) } })
      Outer.const_set(:A, :outer)
      expect([*%w[A B C].map { described_class.resolve("Outer::Inner", _1) }, described_class.resolve("Nowhere", "A")])
        .to eq [:outer, :inherited, nil, nil]
    end
  end
end
