# frozen_string_literal: true

require "zlib"

RSpec.describe "replaying several logs" do
  include Wire

  def gemstone(name, day) = list(gemstone_item(day, name, :hostile)) + prompt(day * 86_400)

  def dragonrealms(name, day) = list(bold(name)) + status(day, :hostile) + prompt(day * 86_400)

  def as(character, instance = "GS4") = %(#{login(instance)}<app char="#{character}" game="Prime"/>\n)

  # With no `paths`, it names each file.
  def replay(files, *options, paths: files.keys)
    in_folder(files) { |folder| command("replay", *options, *paths.map { File.join(folder, _1) }) }
  end

  def names(outcome) = outcome.json.flat_map { |room| room[:creatures].map { _1[:name] } }

  let(:logs) do
    { "logs/GSIV-Ann/2027/01/b.xml" => as("Ann") + gemstone("ant", 1),
      "logs/GSIV-Ann/2027/01/a.xml.gz" => Zlib.gzip(gemstone("asp", 3)),
      "logs/GSIV-Ann/2027/01/a.log" => "You see an ant.\n",
      "logs/GSIV-Bea/2027/01/c.xml" => gemstone("bee", 2),
      "logs/DR-Cid/2027/01/d.xml" => dragonrealms("a cat", 4) }
  end

  it "reads files in order of their times, whatever their order and names" do
    files = { "a.xml" => gemstone("last", 3), "b.xml" => gemstone("first", 1), "c.xml" => gemstone("second", 2) }
    expect(names(replay(files, "--each", "--json"))).to eq %w[first second last]
  end

  it "reads the XML logs anywhere under a folder" do
    outcome = replay(logs, "--each", "--json", paths: ["logs/GSIV-Ann"])
    expect([names(outcome), outcome.err]).to eq [%w[ant asp], ""]
  end

  it "refuses a folder of several characters, and names them" do
    expect(replay(logs, paths: ["logs"]))
      .to have_attributes(status: 1, out: "", err: /of Ann in GSIV, Bea in GSIV, Cid in DR; .*--character/)
  end

  it "takes one character's or one game's from such a folder" do
    outcomes = [%w[--character ann], %w[--game dr]].map { replay(logs, "--each", "--json", *_1, paths: ["logs"]) }
    expect(outcomes.map { [names(_1), _1.err] }).to match [[%w[ant asp], /Left out 2/], [["a cat"], /Left out 3/]]
  end

  it "says whose logs there are when the character has none" do
    expect(replay(logs, "--character", "Zed", paths: ["logs"])).to have_attributes(status: 1, err: /Zed.*Ann in GSIV/)
  end

  { "characters" => -> { [as("Ann") + gemstone("ant", 1), as("Bea") + gemstone("bee", 2)] },
    "servers" => -> { [as("Ann") + gemstone("ant", 1), as("Ann", "GST") + gemstone("bee", 2)] },
    "games" => -> { [gemstone("ant", 1), dragonrealms("bee", 2)] } }.each do |what, texts|
    it "never sums the files of two #{what}, and says so once when it shows them" do
      files = %w[1.xml 2.xml].zip(instance_exec(&texts)).to_h
      shown = replay(files, "--each", "--json")
      expect(replay(files, "--summary")).to have_attributes(status: 1, out: "", err: /these are the logs of/)
      expect([names(shown), shown.err]).to match [%w[ant bee], /\AThis mixes the logs of .*, .*\.\n\z/]
    end
  end

  it "says so when one stream has two characters' logins, and not when it has one's twice" do
    errors = %w[Bea Ann].map { command("replay", input: as("Ann") + gemstone("ant", 1) + as(_1) + prompt).err }
    expect(errors).to eq ["This mixes the logs of Ann in GSIV, Bea in GSIV.\n", ""]
  end

  it "says that a plain log among the others adds nothing" do
    expect(replay(logs, paths: logs.keys.first(3))).to have_attributes(status: 0, err: /a\.log is plain text/)
  end

  it "tells a log's game from its login, though it has no creature" do
    files = { "1.xml" => login("DR") + prompt(1), "2.xml" => login("GS4") + prompt(2) }
    expect(replay(files, "--summary").err).to include "someone in DR, someone in GSIV"
  end

  it "keeps a character's name over a login line that has none, but not over a new login" do
    feed = CreatureCore::Feed.new << as("Ann") << %(<app game="Prime"/>\n)
    expect(feed.players.last.to_s).to eq "Ann in GSIV"
    expect((feed << login("GST")).players.last.to_s).to eq "someone in GST"
  end

  it "takes no folder for a log, whatever its name" do
    files = { "logs/old.xml/a.xml" => gemstone("ant", 1) }
    expect(names(replay(files, "--json", paths: ["logs"]))).to eq %w[ant]
  end

  it "names up to three logs that are no good" do
    complaints = [3, 4].map { |count| replay((1..count).to_h { ["#{_1}.xml", ""] }).err.gsub(%r{\S+/}, "") }
    expect(complaints).to end_with("creature_core: 1.xml, 2.xml, 3.xml and the rest: it is empty\n")
      .and start_with("creature_core: 1.xml, 2.xml, 3.xml: it is empty\n")
  end

  it "names a log that it may not read" do
    allow(File).to receive(:readable?).and_return(false)
    expect(replay({ "a.xml" => prompt })).to have_attributes(status: 1, err: /a.xml: permission denied/)
  end

  it "waits for no log at a terminal, and reads one that is named there" do
    require "creature_core/tools/cli"
    terminal = Class.new(StringIO) { def tty? = true }.new
    console = CreatureCore::Console.new(terminal, StringIO.new, errors = StringIO.new)
    statuses = in_folder("a.xml" => gemstone("ant", 1)) do |folder|
      [[], ["#{folder}/a.xml"]].map { CreatureCore::CLI.run(["replay", *_1], console) }
    end
    expect([statuses, errors.string]).to match [[2, 0], /name a log, or pipe one in/]
  end
end
