# frozen_string_literal: true

RSpec.describe "positions, from a feed" do
  include Wire

  let(:room) { CreatureCore.room(DR) }
  let(:feed) { CreatureCore::Feed.new(game: :dr) }

  def arrive = feed << "<nav rm='7'/>\n#{list(*[bold("a rat")] * 3)}#{(1..3).map { status(_1) }.join}#{prompt}"

  def heading = %(<pushStream id="assess"/><clearStream id="assess"/>You assess your combat situation...\n<popStream/>)

  def row(id, place) = assess(id, "A rat", "(#{id}: solidly balanced) is #{place} range.")

  def own_row(id, range)
    rat = "<d cmd='look ##{id}'>a rat</d> (#{id})"
    %(<pushStream id="assess"/>You (off balance) are facing #{rat} at #{range} range.\n<popStream/>)
  end

  def whole(*rows) = feed << "#{heading}#{rows.join}#{prompt}"

  def found(*filters) = filters.map { ids(room.query(_1)) }

  %i[lich_5_20 current].each do |rules|
    context "under the rules #{rules}", rules: do
      before do
        arrive
        whole(row(1, "facing you at melee"), row(2, "behind you at melee"))
      end

      it "end when a newer assess leaves the creature out, though Lich's readers keep them" do
        whole(row(1, "facing you at melee"))
        expect([*found(:melee, :behind, :assessed, :not_melee), DR[2].range]).to eq [[1], [], [1], [2, 3], :melee]
      end

      it "end with an assess that has no rows" do
        expect { whole }.to change { found(:melee, :facing) }.from([[1, 2], [1]]).to([[], []])
      end

      it "end when you walk away, even if you come back" do
        2.times { arrive }
        expect(found(:melee, :behind, :assessed)).to eq [[], [], []]
      end

      it "outlast a new list of the room" do
        feed << "#{list(bold("a rat"))}#{status(2)}#{prompt}"
        expect(found(:behind)).to eq [[2]]
      end

      it "have a range only to you, from the creature's row or your own" do
        whole(own_row(2, "pole weapon"), row(1, "facing Corwin at melee"), row(2, "behind Corwin at melee"),
              row(3, "moving behind you at missile"))
        expect(found(:melee, :pole, :missile, :behind)).to eq [[], [2], [3], []]
      end

      it "leave nobody out while an assess is still coming" do
        seen = "#{heading}#{row(3, "facing you at melee")}#{row(1, "facing you at melee")}\n".lines.map do |line|
          (feed << line) && found(:melee).first
        end
        expect(seen).to eq [[1, 2], [1, 2], [1, 2, 3], [1, 3]]
      end

      it "take in a row that is applied by hand" do
        arrive
        DR.feed_assess(CreatureCore.parse_assess_line("A rat (3: off balance) is behind you at melee range.", ["3"]))
        expect(found(:melee, :behind)).to eq [[3], [3]]
      end
    end
  end
end
