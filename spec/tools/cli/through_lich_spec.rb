# frozen_string_literal: true

RSpec.describe "creature_core replay --lich", :slow do
  include Wire

  let(:pair) { "#{list(bold("an eel"), bold("a heron"))}#{status(1, :hostile)}#{status(2, :hostile, :calmed)}\n" }

  def replay(*arguments, input: "", files: {})
    lich = File.read(File.expand_path("replaying_lich.rb", __dir__))
    in_folder({ "lich.rbw" => lich, **files }) do |folder|
      command("replay", "--lich", folder, *arguments.map { _1.sub("DIR", folder) }, input:)
    end
  end

  it "shows that Lich's room, target and version, and passes on the notes" do
    expect(replay("--creature", "heron", input: pair + prompt)).to have_attributes(
      status: 0, out: /\ARules: those of Lich 5.99.* in \[Weir\]: 1 creature.*a heron \[your target\]/m,
      err: /\A--creature heron matched a heron/
    )
  end

  it "goes by the target that Lich has, before that of an assess" do
    expect(replay(input: "#{pair}<target/>\n#{prompt}").out).to include "an eel [your target]"
  end

  it "runs timers on the log's clock" do
    rooms = replay("--each", "--json", input: pair + prompt(100) + prompt(114) + prompt(115)).json
    expect(rooms.map { [_1[:time], _1[:creatures].last[:statuses]] }).to eq [[100, %w[calm]], [115, []]]
  end

  it "times a kill from the player's last move" do
    eel = ->(*flags) { "#{list(bold("an eel"))}#{status(1, *flags)}\n" }
    input = [eel.call, prompt(100), "<nav/>\n", list, prompt(110), eel.call, prompt(120), eel.call(:dead), prompt(125)]
    expect(replay("--summary", "--json", input: input.join).json.first[:by_name])
      .to match [include(mean_seconds_to_kill: 5)]
  end

  it "starts the game that --game names, or else the log's folder" do
    outcomes = [replay("--game", "gs", input: pair + prompt),
                replay("DIR/GSIV-Ann/a.xml", files: { "GSIV-Ann/a.xml" => prompt })]
    expect(outcomes.map(&:out)).to all include "GemStone at"
  end

  it "needs to know the game before it starts Lich" do
    expect(replay(input: prompt)).to have_attributes(status: 1, err: /cannot tell which game/)
  end

  it "tells a wrong command line from a failure in Lich, and from Lich's end" do
    outcomes = [replay("--filter", "prnoe", input: pair), *%w[fault crash].map { replay(input: "#{pair}<#{_1}/>\n") }]
    expect(outcomes.map { [_1.status, _1.err] })
      .to match [[2, /unknown filter/], [1, /cannot\?read it/], [1, /Lich stopped before the end of the log/]]
  end
end
