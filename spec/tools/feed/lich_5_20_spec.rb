# frozen_string_literal: true

require_relative "random_stream"

RSpec.describe CreatureCore::Feed, "under the rules of Lich 5.20", rules: :lich_5_20 do
  include Wire

  def names_after(game, *lines)
    described_class.new(game:) << (lines.join + prompt)
    (game == :gs ? GS : DR).in_room.map(&:name)
  end

  it "pairs no names with tags that come twice" do
    expect(names_after(:dr, list(bold("an eel")), status(1), status(1))).to eq [nil]
  end

  it "keeps a linked name when its tag comes twice, and spoils it when that comes once" do
    names = [2, 1].map { |times| names_after(:dr, list(saga_item(1, "reed eel")), status(1) * times) }
    expect(names).to eq [["reed eel"], ["a "]]
  end

  it "pairs one room's names with the next room's tags" do
    expect(names_after(:dr, list(bold("an eel")), "<nav/>\n", status(1))).to eq ["an eel"]
  end

  it "takes a list for bold if an earlier line left that on" do
    expect(names_after(:dr, "<pushBold/>A shout\n", list("a rock"), status(1))).to eq ["You also see a rock."]
  end

  it "loses the rest of a GemStone list that the server interrupts" do
    expect(names_after(:gs, list(gemstone_item(1, "eel"), "...wait 2 seconds.\n#{gemstone_item(2, "pike")}")))
      .to eq ["eel"]
  end

  { "" => 2, %(<popStream id="combat" />) => 2, "Ouch. " => 1, "<popStream/>Ouch. " => 1 }.each do |start, count|
    it "finds #{count} of a DragonRealms list that is interrupted, on a line that starts with #{start.inspect}" do
      interrupted = list(saga_item(1, "eel"), "...wait 2 seconds.\n#{saga_item(2, "pike")}")
      expect(names_after(:dr, start + interrupted).size).to eq count
    end
  end

  it "follows a change of rules in mid-stream" do
    feed = described_class.new(game: :dr) << %(<streamWindow id='main' subtitle=" - [Weir]"/>\n)
    CreatureCore.rules = :current
    feed << (list(saga_item(1, "eel")) + status(1) + prompt)
    expect([DR[1].name, feed.room_name]).to eq ["a eel", "Weir"]
  end

  %i[gs dr].each do |game|
    it "gives the rooms that 5.20.1's parser does, on random #{game} streams", :lich, :live do
      skip "needs Lich 5.20.1" if Subject.current_lich?

      seeds = 1..Integer(ENV.fetch("STREAMS", 20))
      input = seeds.map { |seed| RandomStream.new(game, seed).text(500) }.join
      ours, lichs = [%w[--rules lich_5_20], ["--lich", Subject.lich_dir]].map do |rules|
        rooms = command("replay", "--each", "--json", *rules, input:).json
        rooms.each { |room| room[:creatures].each { _1.delete(:current_hp) && _1.delete(:max_hp) } } # bestiaries differ
      end
      expect(lichs.size).to be > seeds.size * 20
      expect(ours.zip(lichs).find { |our, their| our != their }).to be_nil
      expect(ours.size).to eq lichs.size
    end
  end
end
