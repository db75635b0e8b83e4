# frozen_string_literal: true

RSpec.describe "asking replay about a hunt" do
  include Wire

  # From 23:58:10 UTC, so that it runs past midnight.
  let(:start) { Time.utc(2027, 1, 15, 23, 58, 10).to_i }
  let(:log) do
    rat = ->(*flags) { gemstone_item(1, "giant rat", :hostile, *flags) }
    bat = ->(*flags) { gemstone_item(2, "bat", :hostile, *flags) }
    [login("GS4"), %(<nav rm='4'/><streamWindow id='main' subtitle=" - Old Mill - 4"/>\n),
     list(rat.call, bat.call(:calmed)),
     %(<dropDownBox id='dDBTarget' content_value="#2,#1"/>\n), prompt(start),
     list(rat.call(:stunned), bat.call(:calmed)), prompt(start + 10), list(rat.call(:dead, :prone), bat.call),
     prompt(start + 60),
     list(bat.call(:prone)), prompt(start + 150), list(bat.call(:dead, :prone)), prompt(start + 180)].join
  end
  let(:span) { "it runs from 2027-01-15 23:58:10 #{utc} to 2027-01-16 00:01:10 #{utc}" }

  def replay(*arguments) = command("replay", *arguments, input: log)

  def statuses_at(time) = replay("--json", "--at", time).json.first[:creatures].map { _1[:statuses] }

  it "shows the room at a time, with its name, the player's target and the rules" do
    expect(replay("--at", "23:58:24")).to have_attributes(status: 0, err: "", out: <<~TEXT)
      Rules: current (as Lich 5.23)
      GemStone at 2027-01-15 23:58:24 #{utc} in [Old Mill]: 2 creatures
      Id  Name               Targetable  HP       Statuses  Flags
      1   giant rat          yes         400/400  stunned   hostile
      2   bat [your target]  yes         400/400  calm      hostile
    TEXT
  end

  it("lets timers run between prompts") { expect(statuses_at("23:58:25")).to eq [["stunned"], []] }

  it "takes a clock time, a date and time, or seconds since 1970" do
    times = ["00:01", "12:01am", "2027-01-16 00:01", "2027-01-16T00:00:40", (start + 150).to_s,
             "Jan 16 0:01", "2027-01-15 19:01 -05:00", "19:01 EST"]
    expect(times.map { statuses_at(_1) }).to all(eq([["prone"]]))
    expect([statuses_at("23:58"), statuses_at("00:01:10")]).to eq [[[], ["calm"]], [["prone"]]]
  end

  it "reads and shows local time, and leaves JSON in seconds", unless: Gem.win_platform? do
    ENV["TZ"] = "CST6"
    expect(replay("--at", "18:01").out).to include("at 2027-01-15 18:01:00 CST")
    expect(replay("--at", "6:01pm", "--json").json.first[:time]).to eq start + 170
  end

  %w[UTC0 CST-8 XYZT+3 <+0530>-5:30].each do |zone|
    it "takes back a time that it has printed, in the zone #{zone}", unless: Gem.win_platform? do
      ENV["TZ"] = zone
      printed = replay.out[/ at (.*?) in /, 1]
      expect(replay("--at", printed, "--json").json.first[:time]).to eq start + 180
    end
  end

  it "takes a date for the whole of that day" do
    kills = %w[2027-01-15 2027-01-16].map { replay("--summary", "--json", "--from", _1, "--to", _1).json.first }
    expect(kills).to match [include(kills: 1, seconds: 109), include(kills: 1, seconds: 30)]
  end

  describe "a clock time that has gone by when the log starts" do
    def summary_from(time, text, *more)
      in_folder("hunt.xml" => text) { replay("--summary", "--json", "--from", time, *more, "#{_1}/hunt.xml") }
    end

    let(:overnight) { log + prompt(start + (10 * 3600)) }

    it "is that day's" do
      expect(%w[23:00 9am].map { summary_from(_1, log) })
        .to all(have_attributes(status: 0, out: /"kills":2/, err: /before the log starts/))
      expect(replay("--summary", "--from", "23:00")).to have_attributes(status: 0, out: /2 kills/)
    end

    it "is the next day's if the log goes on until then, unless it is just before the start" do
      expect(summary_from("9am", overnight).json.first[:from]).to eq start + (10 * 3600)
      expect(summary_from("23:00", log + prompt(start + 86_400)).json.first[:from]).to eq start
    end

    it "ends a span of more than half a day only in a log that long" do
      outcomes = [overnight, log].map { summary_from("8pm", _1, "--to", "9am") }
      expect(outcomes.map(&:status)).to eq [0, 2]
    end
  end

  it "narrows a timeline to a span, whose last minute counts whole" do
    expect(replay("--events", "--json", "--from", "23:59", "--to", "0:00").json.map { _1[:time] - start }.uniq)
      .to eq [60, 150]
    expect(replay("--json", "--from", "0:00").json.map { _1[:time] - start }).to eq [150, 180]
  end

  it "narrows any view to a creature" do
    [[], %w[--each], %w[--events]].product(%w[2 #2 BAT]) do |view, wanted|
      expect(replay(*view, "--creature", wanted).out).to include("bat").and(satisfy { !_1.include?("rat") })
    end
    expect(replay("--summary", "--json", "--creature", "giant").json.first[:kills]).to eq 1
  end

  it "takes several creatures, and says what each matched" do
    outcome = replay("--summary", "--creature", "a giant rat", "--creature", "2")
    expect(outcome).to have_attributes(out: /2 kills/, err: <<~TEXT)
      --creature a giant rat matched giant rat, seen from 2027-01-15 23:58:10 #{utc} to 2027-01-15 23:59:10 #{utc}.
      --creature 2 matched bat, seen from 2027-01-15 23:58:10 #{utc} to 2027-01-16 00:01:10 #{utc}.
    TEXT
  end

  it "says when a creature that has left was there, and what else there is for one that never was" do
    expect(replay("--creature", "rat")).to have_attributes(out: /no creatures/, err: /matched giant rat, seen from/)
    expect(%w[rats dragon].map { replay("--summary", "--creature", _1).err })
      .to eq ["--creature rats matched nothing; did you mean rat?\n",
              "--creature dragon matched nothing; the log has giant rat, bat.\n"]
  end

  { %w[--at 24:00] => [2, "cannot read the time"], %w[--to soon] => [2, "cannot read the time"],
    %w[--to January] => [2, "cannot read the time"], %w[--to 15th] => [2, "cannot read the time"],
    ["--at", "2027-02-30 10:00"] => [2, "cannot read the time"], %w[--from 2110] => [2, "cannot read the time"],
    ["--at", "23:59 sharp"] => [2, "cannot read the time"], %w[--at 9:00] => [1, "--at 9:00 is outside the log"],
    %w[--at 1700000000] => [1, "--at 1700000000 is outside the log"],
    %w[--from 2027-01-17] => [1, "--from 2027-01-17 is outside the log"],
    %w[--each --to 2027-01-14] => [1, "--to 2027-01-14 is outside the log"],
    %w[--summary --from 23:59 --to 23:58] => [2, "--to 23:58 is before --from 23:59"],
    %w[--from 2027-01-16 --to 2027-01-15] => [2, "--to 2027-01-15 is before --from 2027-01-16"] }
    .each do |arguments, (status, problem)|
    it "gives the log's span for #{arguments.join(" ")}" do
      expect(replay(*arguments)).to have_attributes(status:, out: "", err: /\A.*#{problem}.*#{span}.*\n\z/)
    end
  end

  it "shows what there is of a span that runs past the log, and says so" do
    expect(replay("--summary", "--to", "9:00"))
      .to have_attributes(status: 0, out: /2 kills/, err: "--to 9:00 is after the log ends; #{span}\n")
  end

  it "takes 0 for the start of any log" do
    expect(replay("--summary", "--from", "0")).to have_attributes(status: 0, out: /2 kills/, err: /before the log/)
  end

  it "says that a log with no time has none of the time that is asked for" do
    outcomes = %w[21:04 soon].map { command("replay", "--at", _1, input: login("DR")) }
    expect(outcomes).to match [have_attributes(status: 1, out: "", err: /21:04 is outside the log; it has no prompt/),
                               have_attributes(status: 2, out: "", err: /cannot read.*it has no prompt/)]
  end

  it "reads a log twice only if a clock time may be on either of two days" do
    require "creature_core/tools/cli/replay"
    read_twice = []
    allow_any_instance_of(CreatureCore::CLI::LogSet).to(receive(:last_time) { (read_twice[-1] = true) && nil })
    [%w[--from 9am], %w[--from 0 --to 9am], %w[--from 0], %w[--to 9am], []].each do |times|
      read_twice << false
      replay(*times)
    end
    expect(read_twice).to eq [true, true, false, false, false]
  end

  it "matches a creature that comes after the last prompt" do
    input = log + list(gemstone_item(9, "eel"))
    expect(command("replay", "--creature", "eel", input:).err).to include "matched eel"
  end

  it "refuses a filter on hit points that the rules cannot know, in GemStone alone" do
    older = %w[replay --rules lich_5_20 --filter not_low_hp]
    expect([command(*older, input: log).err, command(*older, input: login("DR")).err])
      .to match [/--filter not_low_hp needs hit points/, /is for GemStone/]
  end

  it "sums the hunt up" do
    expect(replay("--summary").out).to eq <<~TEXT
      Rules: current (as Lich 5.23)
      GemStone from 2027-01-15 23:58:10 #{utc} to 2027-01-16 00:01:10 #{utc}: 3 min 0 s
      2 kills, 40.0 an hour
      Name       Kills  Time to kill  Stunned  Prone  Calm
      bat        1      3 min 0 s     0 s      30 s   1 min 0 s
      giant rat  1      1 min 0 s     50 s     0 s    0 s
    TEXT
    expect(replay("--summary", "--json", "--from", "0:00").json)
      .to match [include(kills: 1, seconds: 30, by_name: [include(name: "bat", mean_seconds_to_kill: 180.0)])]
  end

  it "draws bars on a terminal" do
    require "creature_core/tools/cli"
    out = StringIO.new(+"").tap { |io| io.define_singleton_method(:tty?) { true } }
    CreatureCore::CLI.run(%w[replay --summary], CreatureCore::Console.new(StringIO.new(log), out, StringIO.new))
    expect(out.string).to include("#" * 20)
  end

  describe "--lich" do
    it("needs a Lich") { expect(replay("--lich", __dir__)).to have_attributes(status: 1, err: /has no lich.rbw/) }

    it "says so when that Lich does not start" do
      outcome = in_folder("lich.rbw" => "abort 'no gems here'") { replay("--lich", _1) }
      expect(outcome).to have_attributes(status: 1, err: /Lich did not connect.*no gems here/)
    end

    it "shows what that Lich's scripts saw, and writes nothing in its folder", :lich, :live do
      listing = -> { Dir.glob("**/*", base: Subject.lich_dir).to_h { [_1, File.mtime("#{Subject.lich_dir}/#{_1}")] } }
      wounded = log + list(gemstone_item(3, "kobold", :hostile, health: 12, maxhealth: 40)) + prompt(start + 200)
      before = listing.call
      seen = command("replay", "--lich", Subject.lich_dir, input: wounded).out
      expect(seen).to match(%r{those of Lich 5.*in \[Old Mill\].*kobold +yes +#{Subject.current_lich? ? 12 : 40}/40}m)
      expect(replay("--lich", Subject.lich_dir, "--at", "23:58:25").out)
        .to match(/stunned +hostile\n2 +bat \[your target\] +yes +\S+ +hostile/)
      expect(listing.call).to eq before
    end
  end
end
