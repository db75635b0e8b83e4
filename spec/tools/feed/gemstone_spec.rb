# frozen_string_literal: true

RSpec.describe CreatureCore::Feed, "in GemStone" do
  include Wire

  let(:feed) { described_class.new(game: :gs, follow_clock: true) }

  def play(*lines, at: 100) = feed << (lines.join + prompt(at))

  def kobold(id, *flags, **values) = gemstone_item(id, "kobold", :hostile, *flags, **values)

  it "applies a tag outside the list at once, to a creature in the room only" do
    play(list(kobold(1), kobold(2)), list(kobold(1)), status(1, :dead), status(2, :dead), status(3, :hostile))
    expect([ids(GS.in_room(:dead)), GS[2].crtr_flag?(:dead), GS[3]]).to eq [[1], false, nil]
  end

  it "takes health from tags, and the estimate for 0 of 0" do
    play(list(kobold(1, health: 748, maxhealth: 900), kobold(2, health: -16, maxhealth: 900),
              kobold(3, health: 0, maxhealth: 0)))
    expect(GS.in_room.map { [_1.current_hp, _1.max_hp, _1.dead?] })
      .to eq [[748, 900, false], [-16, 900, true], [40, 40, false]]
  end

  it "makes a new, targetable creature of a recycled id" do
    play(list(kobold(1, :dead)))
    GS[1].add_damage(999)
    play(list(gemstone_item(1, "cave troll", :hostile)))
    expect(GS.targets).to match [have_attributes(name: "cave troll", current_hp: 150)]
  end

  it "trims a padded noun" do
    play(list(status(1, :hostile) + bold(link(1, "umbral moth", " moth"))))
    expect(GS[1].noun).to eq "moth"
  end

  it "tracks every id of a list that is cut short, and names them when it can" do
    play(list(kobold(1), "#{status(2, :hostile)} and some other stuff"), status(3, :hostile))
    expect(GS.targets.map { [_1.id, _1.name] }).to eq [[1, "kobold"], [2, nil], [3, nil]]
    play(list(gemstone_item(2, "cave troll", :hostile)))
    expect(GS[2]).to have_attributes(name: "cave troll", max_hp: 150)
  end

  it "joins a list that the server interrupts" do
    play(list(kobold(1), "...wait 2 seconds.\n#{kobold(2)}"))
    expect([ids(GS.in_room), feed.damaged_lines]).to eq [[1, 2], 0]
  end

  it "refuses none of 120 new creatures a minute for hours, and evicts none in mid-fight", :slow do
    play(list(kobold(1)))
    opponent = GS[1]
    rooms = (1..1440).map do |step|
      play(list(kobold(1), *Array.new(10) { kobold((step * 10) + _1) }), at: 100 + (step * 5))
      GS.in_room.size
    end
    expect([rooms.uniq, GS[1]]).to eq [[11], opponent]
    expect(GS.all.size).to be <= 1000
  end

  it "takes a creature with no tag for a target if the game's list has it" do
    guard_and_troll = list(link(5, "rusty sword"), bold(link(1, "town guard")), bold(link(2, "cave troll")))
    play(%(<dropDownBox id='dDBTarget' content_value="target help,#2"/>\n), guard_and_troll)
    expect([ids(GS.in_room), ids(GS.targets)]).to eq [[1, 2], [2]]
  end

  it "empties the room on a move, and keeps the registry" do
    play(list(kobold(1)), "<nav rm='2'/>\n")
    expect([GS.in_room, ids(GS.all)]).to eq [[], [1]]
  end

  it "runs timers by the prompts' times" do
    play(list(kobold(1, :calmed)))
    expect([114, 115].map { |time| play(at: time) && GS[1].statuses }).to eq [["calm"], []]
  end

  it "takes an untagged creature for a mount only just after a rider who is riding it" do
    rider = ->(id, *flags) { "#{kobold(id, *flags)} who is riding #{bold(link(id + 1, "boar"))}" }
    play(list(rider.call(1, :rider), bold(link(3, "boar")), rider.call(4), kobold(6, :rider), bold(link(7, "boar"))))
    expect(ids(GS.in_room(:mount))).to eq [2]
  end
end
