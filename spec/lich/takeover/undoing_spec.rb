# frozen_string_literal: true

RSpec.describe "a script that patches Lich and undoes it", :slow do
  include OnLich

  let(:listen) do
    <<~RUBY
      require "creature_core"
      room = CreatureCore.room(GS)
      events = room.subscribe(:entered, :died)
      kobolds = Lich::Gemstone::CreatureInstance
    RUBY
  end

  places = "[[GS.singleton_class, :register], [BASE::ClassMethods, :register], [kobolds.singleton_class, :register], " \
           "[kobolds, :add_damage]]"

  ScriptPatches::WAYS.product(["", "CreatureCore.disable"]).each do |way, switch|
    it "gets Lich's method back #{way}, while another listens #{switch}" do
      expect(on_lich(<<~RUBY)).to eq [[1, 1, 2, 2, 3, 3, 4, 4], %w[entered died] * 8]
        #{listen}#{switch}
        kill = -> { GS.register("kobold", GS.all.size).add_damage(40) && ScriptPatches.calls }
        calls = #{places}.flat_map do |owner, name|
          undo = ScriptPatches.#{way}(owner, name)
          [kill.call, undo.call && kill.call]
        end
        [calls, events.tap(&:close).map(&:type)]
      RUBY
    end
  end

  it "gets it back after a wait has ended" do
    expect(on_lich(<<~RUBY)).to eq [1, nil]
      require "creature_core"
      CreatureCore.room(DR).wait_for(:prone, timeout: 0.001)
      ScriptPatches.by_alias(DR.singleton_class, :sync).call
      [DR.sync(1, {}).id, ScriptPatches.calls]
    RUBY
  end
end
