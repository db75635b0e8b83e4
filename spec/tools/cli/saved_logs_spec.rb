# frozen_string_literal: true

require "zlib"

RSpec.describe "replaying logs as players save them" do
  include Wire

  let(:log) do
    [login("DR"), list(bold("a café rat"), bold("a wolf")), status(1, :hostile), status(2, :prone), prompt(10),
     assess(1, "A café rat"), prompt(11)].join
  end

  def replay(input, *arguments) = command("replay", "--each", "--json", *arguments, input:)

  { "CRLF" => ->(log) { log.gsub("\n", "\r\n") },
    "a byte-order mark" => ->(log) { "\uFEFF#{log}" },
    "Windows-1252" => ->(log) { log.encode("Windows-1252") },
    "UTF-16LE" => ->(log) { "\uFEFF#{log}".encode("UTF-16LE", crlf_newline: true) },
    "UTF-16BE" => ->(log) { "\uFEFF#{log}".encode("UTF-16BE") },
    "gzip" => ->(log) { Zlib.gzip(log) },
    "gzip that was appended to" => ->(log) { Zlib.gzip(log[0, 99]) + Zlib.gzip(log[99..]) },
    "gzip padded with zeros" => ->(log) { [log[0, 99], log[99..]].map { Zlib.gzip(_1) + ("\0" * 5000) }.join },
    "logxml's date line" => ->(log) { "2026-10-15 21:04:05.123 -05:00\n#{log}" },
    "logxml's timestamps" => ->(log) { log.gsub(/^/, "2026-10-15 21:04:05 CDT: ") },
    "logxml's date and timestamps" => lambda { |log|
      "2026-10-15 21:04:05.123 -05:00\n#{log.gsub(/^/, "2026-10-15 21:04:05 CDT: ")}"
    },
    "logxml's record of typing" => ->(log) { "#{log}<!-- CLIENT -->say <nav/><!-- ENDCLIENT -->\n#{prompt(12)}" },
    "no login" => ->(log) { log.lines.drop(1).join },
    "no last line end" => :chomp.to_proc,
    "a start in mid-tag" => ->(log) { %(ist="7" hostile="1"/>\n#{log}) } }.each do |form, save|
    it "gives the same with #{form}" do
      expect(replay(instance_exec(log, &save))).to eq(replay(log)).and have_attributes(status: 0, out: /caf\\u00e9 rat/)
      from_a_file = in_folder("log" => instance_exec(log, &save)) { replay("", "#{_1}/log") }
      expect(from_a_file).to eq replay(log)
    end
  end

  ["21:04:05 ", "[21:04] ", "[9:04:05 PM] ", "2026-10-15T21:04:05.123Z | ", "(10/15/26 21:04:05) ", "21:04:05\t",
   "21:04:05.123 -05:00 > ", "21:04:05 CDT ", "Thu Oct 15 21:04:05 2026: ",
   "2026-10-15 21:04:05 Central European Daylight Time: "].each do |prefix|
    it "gives the same with #{prefix.inspect} before each line" do
      streams = "<popStream/>\n#{log.lines.first(2).join}#{status(3)}#{prompt(10)}#{status(4)}#{prompt(11)}" \
                "<!-- CLIENT -->say <nav/><!-- ENDCLIENT -->\n#{prompt(12)}"
      expect(replay(streams.gsub(/^/, prefix))).to eq(replay(streams)).and have_attributes(status: 0, err: "")
    end
  end

  it "takes no word in angle brackets for XML" do
    expect(replay(%(Try WAVE <someone>\nAnn says, "<a href='x'>see</a><br/>"\n), "--game", "gs"))
      .to have_attributes(status: 1, err: /plain text.*logxml/)
  end

  { "an end in mid-tag" => ->(log) { "#{log}<crtrStatus exist=\"1\" de" },
    "an end in mid-list" => ->(log) { "#{log}<component id='room objs'>You also see " },
    "gzip that is cut short" => ->(log) { Zlib.gzip(log)[0..-5] } }.each do |damage, save|
    it "loses nothing more to #{damage}, and counts it" do
      expect(replay(save.call(log))).to have_attributes(status: 0, out: replay(log).out, err: /1 damaged/)
    end
  end

  { "it is empty" => "", "plain text with no XML tags" => "You see a rat.\n>look\n",
    "UTF-16 with no byte-order mark" => Wire.prompt.encode("UTF-16BE"),
    "bare carriage returns" => Wire.prompt.tr("\n", "\r") * 3,
    "add --game gs or --game dr" => Wire.prompt,
    "gzip data is damaged" => "\x1F\x8B#{"junk" * 9}" }.each do |cause, input|
    it("says #{cause}") { expect(replay(input)).to have_attributes(status: 1, err: /\A.*#{cause}.*\n\z/) }
  end

  it("takes the game from --game") { expect(replay(prompt, "--game", "dr").json).to match [include(game: "dr")] }

  it "refuses an endless line after little more than the limit" do
    require "creature_core/tools/log_reader"
    io = StringIO.new("ok\n#{"x" * (8 << 20)}")
    expect { CreatureCore::LogReader.new { nil }.read(io, "big.xml") }
      .to raise_error(CreatureCore::Error, /big.xml: line 2 .* 1 MiB/)
    expect(io.pos).to be < 2 << 20
  end

  %w[gs dr].product([1, 2, 3]).each do |game, seed|
    it "reads a #{game} evening that is cut into files anywhere as it does the whole, with seed #{seed}" do
      random = Random.new(seed)
      whole = command("practice", "--game", game, "--seed", seed.to_s, "--rounds", "40").out.b
      cuts = Array.new(12) { |turn| random.rand(whole.size).then { turn.odd? ? _1 : whole.index("\n", _1) + 1 } }
      parts = [0, 0, *cuts.sort, whole.size].each_cons(2).map { |from, to| whole[from...to] }
      files = parts.each_with_index.to_h { |part, number| ["#{number}.xml", number % 5 == 4 ? Zlib.gzip(part) : part] }
      %w[--each --events --summary].each do |view|
        split = in_folder(files) { |folder| command("replay", view, *files.keys.map { "#{folder}/#{_1}" }) }
        expect(split).to eq(command("replay", view, input: whole)).and have_attributes(status: 0)
      end
    end
  end
end
