# frozen_string_literal: true

RSpec.describe CreatureCore::Feed do
  include Wire

  let(:feed) { described_class.new }
  let(:room) { list(gemstone_item(1, "kobold", :hostile), gemstone_item(2, "cave troll", :hostile)) }

  it "tells the game from the login" do
    expect(%w[GS4 DRX].map { |instance| (described_class.new << login(instance)).game.code }).to eq %i[gs dr]
  end

  it "holds lines until one tells the game" do
    feed << status(1, :hostile)
    expect([feed.game, DR.all]).to eq [nil, []]
    feed << assess(1, "A rat")
    expect(ids(DR.targets)).to eq [1]
  end

  it("refuses an unknown game") { expect { described_class.new(game: :wow) }.to raise_error(ArgumentError, /:gs/) }

  it "takes the server's unbalanced markup in its stride" do
    feed << "<popStream id='combat'/></b><b><pushBold/><popBold/><popBold/></component><style id=\"\"/>#{room}"
    expect([ids(GS.targets), feed.damaged_lines]).to eq [[1, 2], 0]
  end

  { "a list cut off in mid-tag" => "<component id='room objs'>You also see <crtrStatus exist=\"9\" host\n",
    "a tag with an open quote" => "<crtrStatus exist=\"9/>\n",
    "zero bytes" => "<prompt time=\"1\0\0\0\n" }.each do |damage, line|
    it "loses only the line with #{damage}" do
      feed << room << line
      expect([ids(GS.targets), feed.damaged_lines]).to eq [[1, 2], 1]
      feed << list(gemstone_item(3, "kobold", :hostile))
      expect(ids(GS.targets)).to eq [3]
    end
  end

  it "takes no line end for a name" do
    feed << room << %(<component id='room objs'><pushBold/><a exist="1" noun="kobold">\n)
    expect(GS.all.map(&:name)).to eq ["kobold", "cave troll"]
  end

  it "reads past endless nesting" do
    feed << room << "#{"<b>" * 100_000}<nav/>\n"
    expect([GS.in_room, feed.damaged_lines]).to eq [[], 0]
  end

  it "gives each creature a name of its own, though the text repeats" do
    feed << list(bold("a rat"), bold("a rat"), "a rock") << (status(1) + status(2) + prompt)
    DR[1].name << "tler"
    feed << list(bold("a rat"), bold("a rat"), "a rock") << (status(3) + status(4) + prompt)
    expect(DR.all.map(&:name)).to eq ["a rattler", "a rat", "a rat", "a rat"]
  end

  it "reads a > within an attribute, and a list that is an empty element" do
    feed << room << %(<streamWindow id='main' subtitle=" - Up > Down"/>\n)
    feed << %(<component id='room objs'/>#{bold(link(7, "x"))}\n)
    expect([feed.room_name, GS.in_room, GS[7]]).to eq ["Up > Down", [], nil]
  end

  %i[gs dr].each do |game|
    it "raises nothing for mangled #{game} lines", :slow do
      require "creature_core/practice"
      session = CreatureCore::Practice::Session.new(game:)
      lines = Array.new(300) { session.command(session.next_command) }.join.b.lines
      random = Random.new(1)
      mangled = described_class.new(game:, follow_clock: true)
      5000.times do
        line = lines.sample(random:).dup
        junk = ["", "<", '"', "&", "\xFF".b, lines.sample(random:)].sample(random:)
        line[random.rand(line.size), random.rand(30)] = junk
        mangled << line
      end
      expect(mangled.damaged_lines).to be_between(1, 5000)
    end
  end
end
