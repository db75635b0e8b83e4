# frozen_string_literal: true

RSpec.describe CreatureCore::Feed, "in DragonRealms" do
  include Wire

  let(:feed) { described_class.new(game: :dr) }

  def play(*lines) = feed << (lines.join + prompt)

  def hostile(*ids) = ids.map { |id| status(id, :hostile) }.join

  def names = DR.in_room.map(&:name)

  %i[lich_5_20 current].each do |rules|
    context "under the rules #{rules}" do
      before { CreatureCore.rules = rules }

      it "pairs bold names with the tags that follow" do
        play(list(bold("a rat"), "a rock", bold("a grey wolf")), hostile(7, 3))
        expect(DR.targets.map { [_1.id, _1.name, _1.noun] }).to eq [[7, "a rat", "rat"], [3, "a grey wolf", "wolf"]]
      end

      it "tracks every id and shifts no name when there are more tags than names" do
        play(list(bold("a rat"), "and some other stuff"), hostile(1, 2))
        expect([ids(DR.targets), names]).to eq [[1, 2], [nil, nil]]
      end

      it "feeds assess rows, but not those of you or another player" do
        you = %(<pushStream id="assess"/>You (off balance) are facing <d cmd='look #9'>it</d> at melee range.\n)
        play(assess(1, "A rat"), assess(-5, "Brenna"), you, "<popStream/>")
        expect(DR.all).to match [have_attributes(id: 1, name: "a rat", balance: "solidly", range: :melee)]
      end

      it "decodes entities" do
        play(list(bold("a rat &amp;amp; &lt;a&gt; rat&apos;s &quot;half&#34; &")), hostile(1))
        expect(names).to eq [%(a rat &amp; <a> rat's "half" &)]
      end
    end
  end

  it "keeps a linked name whole, with the server's noun" do
    play(list(saga_item(1, "jeol moradu"), link(9, "steel bar"), saga_item(2, "umbral moth", " moth")), hostile(1, 2))
    expect(DR.in_room.map { [_1.name, _1.noun] }).to eq [["a jeol moradu", "moradu"], ["a umbral moth", "moth"]]
  end

  it "takes an assessed creature's noun from its link" do
    play(assess(1, link(1, "A hound with a notched ear", "hound")))
    expect(DR[1]).to have_attributes(name: "a hound with a notched ear", noun: "hound")
  end

  { "linked" => ->(name) { saga_item(1, name) }, "plain" => ->(name) { bold("a #{name}") } }.each do |kind, item|
    it "makes a new creature of a recycled id in a #{kind} list" do
      play(list(instance_exec("kobold", &item)), status(1, :dead), assess(1, "A kobold"))
      play(list(instance_exec("troll", &item)), hostile(1))
      expect(DR.targets).to match [have_attributes(name: "a troll", balance: nil)]
    end
  end

  it "keeps a creature that the list and an assess word differently" do
    play(list(bold("a wolf")), hostile(1), assess(1, "A snarling wolf"))
    expect { play(list(bold("a wolf")), hostile(1)) }.not_to(change { DR[1].object_id })
  end
end
