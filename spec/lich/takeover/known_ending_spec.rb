# frozen_string_literal: true

RSpec.describe "a method that has gained statements at its start", :slow do
  include OnLich

  # [the methods that ran in C under another name, the code's result]
  def outcome(code, method, line, **options)
    on_lich(<<~RUBY, **options) { with_line(_1, method, line) }
      require "creature_core"
      DR.sync(1, { "hostile" => "1", "prone" => "1" }) && DR.sync(2, { "hostile" => "1" })
      ran = []
      trace = TracePoint.new(:c_call) { ran << _1.method_id if _1.callee_id.start_with?("creature_core_") }
      trace.enable { #{code} }.then { [ran, _1] }
    RUBY
  end

  it "runs them, and then the C" do
    expect(outcome("[DR.register(nil, 3).id, DR.register(nil, 13), not_native]", "register", "return if id == 13"))
      .to eq [%w[register], [3, nil, %w[registry]]]
  end

  it "passes on optional and * arguments, as they are by then" do
    expect(outcome("DR.register('rat', 3).noun", "register", "noun ||= 'thing'")).to eq [%w[register], "thing"]
    expect(outcome("DR.targets(:hostile).map(&:id)", "targets", "names << :prone")).to eq [%w[targets], [1]]
  end

  it "may be a game's own, and a singleton method" do
    expect(outcome("DR.sync(3, {}).id", "sync", "key += 1", file: "lib/dragonrealms/creature.rb")).to eq [%w[sync], 4]
  end

  it "follows the revision that it ends as" do
    expect(outcome("DR[1].has_status?('PRONE')", "has_status?", "@asked = 1")).to eq [%w[has_status?], true]
    expect(outcome("DR[1].has_status?('PRONE')", "has_status?", "@asked = 1", revision: :original))
      .to eq [%w[has_status?], false]
  end

  { "hide a method" => ["room_roster = [2]", [2]],
    "replace the * argument" => ["names = { prone: 1 }.each_key", [1]] }.each do |what, (line, ids)|
    it "stays Ruby if they #{what}" do
      expect(outcome("DR.targets.map(&:id)", "targets", line)).to eq [[], ids]
    end
  end

  it "stays Ruby if a constant in the rest means something else" do
    code = "require 'creature_core'; DR.register(nil, 1); HOST.instance_variable_get(:@last_housekeeping)"
    answer = on_lich(code) do |source|
      with_line(source, "housekeep", "@edited = 1")
        .sub(/^(?= *module ClassMethods)/, "Time = Struct.new(:now).new(7)\n")
    end
    expect(answer).to eq 7
  end

  it "goes on working through a script's alias once the gem is off" do
    code = "HOST.singleton_class.alias_method(:kept, :in_room); CreatureCore.disable; HOST.kept(:prone).map(&:id)"
    expect(outcome(code, "in_room", "@edited = 1").last).to eq [1]
  end
end
