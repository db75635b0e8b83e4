# frozen_string_literal: true

RSpec.describe CreatureCore::Feed, "on a `look` that no room number places" do
  include Wire

  let(:feed) { described_class.new(game:) }

  def play(*lines) = feed << (lines.join + prompt)

  def look(heading, *items) = %(<style id="roomName" />#{heading}\n<style id=""/>You also see #{items.join(", ")}.\n)

  def room(creatures) = creatures.in_room.map { [_1.id, _1.name, _1.statuses] }

  arrival = %(<nav rm='4'/><streamWindow id='main' subtitle=" - [Weir]"/>\n)
  { "with room numbers off" => [arrival, "[Weir]"], "in a log that starts within the room" => ["", "[Weir] (4)"] }
    .each do |situation, (opening, heading)|
    context "when in DragonRealms, #{situation}" do
      let(:game) { :dr }

      before { play(opening, list(bold("an eel"), bold("a heron")), status(1), status(2), "\n") }

      it "applies its tags" do
        play(look(heading, bold("an eel"), bold("a heron")), status(1, :prone), status(2, :stunned), "\n")
        expect(room(DR)).to eq [[1, "an eel", %w[prone]], [2, "a heron", %w[stunned]]]
      end

      it "takes them for the whole room, though a newcomer's is first" do
        play(look(heading, bold("a pike"), bold("a heron")), status(3, :prone), status(2), status(4), "\n")
        expect(room(DR)).to eq [[3, nil, %w[prone]], [2, "a heron", []], [4, nil, []]]
      end

      it "keeps nothing of a neighbour's view that came just before" do
        play(look(heading, bold("a pike")), status(3), "\n", look(heading, bold("an eel")), status(1), "\n")
        expect(ids(DR.all)).to eq [1, 2]
      end
    end

    context "when in GemStone, #{situation}" do
      let(:game) { :gs }

      it "applies the tags of those who are here" do
        play(opening, list(gemstone_item(1, "eel")))
        play(look(heading, gemstone_item(1, "eel", :prone)))
        play(look(heading, gemstone_item(2, "pike")))
        expect([room(GS), ids(GS.all)]).to eq [[[1, "eel", %w[prone]]], [1]]
      end
    end
  end

  context "with another room's name" do
    let(:game) { :dr }

    it "is not of this room, though it tags a creature that has just run there" do
      play(arrival, list(bold("an eel")), status(1), "\n")
      play(look("[Bank]", bold("a pike"), bold("an eel")), status(3), status(1), "\n")
      expect(ids(DR.all)).to eq [1]
    end
  end
end
