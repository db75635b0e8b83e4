# frozen_string_literal: true

require_relative "random_stream"

RSpec.describe CreatureCore::Feed, "on the classes of Lich 5.20", rules: :lich_5_20 do
  include Wire

  def play(game, *lines) = described_class.new(game:) << (lines.join + prompt)

  it "applies a GemStone tag outside the list, and leaves its health to the classes" do
    play(:gs, list(gemstone_item(1, "kobold", :hostile)), status(1, :prone, health: 7, maxhealth: 90))
    expect(GS.in_room).to match [have_attributes(statuses: ["prone"], current_hp: 40)]
  end

  it "keeps a linked name whole" do
    play(:dr, list(saga_item(1, "reed eel")), status(1))
    expect(DR.in_room).to match [have_attributes(name: "a reed eel", noun: "eel")]
  end

  it "makes a new creature of a DragonRealms corpse's id" do
    feed = play(:dr, list(bold("an eel")), status(1, :dead), assess(1, "An eel"))
    feed << (list(bold("a pike")) + status(1, :hostile) + prompt)
    expect([DR.targets, CreatureCore.status.values])
      .to match [[have_attributes(name: "a pike", balance: nil)], all(include(native: true))]
  end

  it "goes on through a change of rules" do
    feed = play(:dr, list(saga_item(1, "eel")), status(1))
    CreatureCore.rules = :current
    feed << (list(saga_item(2, "umbral moth with spots", "moth")) + status(2) + prompt)
    expect(DR.in_room.map(&:noun)).to eq ["moth"]
  end

  %i[gs dr].product([1, 2, 3]) do |game, seed|
    it "finds the same creatures in each room as on the current classes, in #{game} with seed #{seed}" do
      input = RandomStream.new(game, seed).text(500)
      older, current = %i[lich_5_20 current].map { |rules| rooms(game, input, rules) }
      expect(older).to eq(current).and have_attributes(size: be > 50)
    end
  end

  def rooms(game, input, rules)
    CreatureCore.rules = rules
    creatures = (game == :gs ? GS : DR).tap(&:clear)
    seen = []
    feed = described_class.new(game:)
    feed.on_prompt { seen << ids(creatures.in_room).sort }
    feed << input
    seen
  end
end
