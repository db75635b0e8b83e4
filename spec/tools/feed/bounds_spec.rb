# frozen_string_literal: true

RSpec.describe CreatureCore::Feed, "on a log that has lost its prompts" do
  include Wire

  let(:talk) { "#{"Rain falls. " * 50}\n" }

  it "applies the lines that it holds once they are too many, and then holds again" do
    feed = described_class.new(game: :dr, follow_clock: true)
    stub_const("CreatureCore::Feed::HeldLines::MOST_BYTES", 1000)
    lines = ["#{status(1)}\n", talk, talk, "#{status(2)}\n", talk]
    expect(lines.map { |line| (feed << line) && ids(DR.all) }).to eq [[], [], [1], [1], [1]]
  end

  it "keeps only the latest lines while it cannot tell the game" do
    feed = described_class.new
    stub_const("CreatureCore::Feed::HeldLines::MOST_BYTES", 1000)
    feed << "#{status(1)}\n" << talk << talk << "#{status(2)}\n" << login("DR")
    expect(ids(DR.all)).to eq [2]
  end

  it "pairs only as many names as it keeps" do
    feed = described_class.new(game: :dr)
    stub_const("CreatureCore::Feed::Dialect::MOST_PAIRS", 2)
    feed << list(*%w[ant bat cat].map { bold(_1) }) << (1..3).map { status(_1) }.join << prompt
    expect(DR.in_room.map(&:name)).to eq ["ant", "bat", nil]
  end
end
