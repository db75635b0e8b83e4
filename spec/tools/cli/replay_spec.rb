# frozen_string_literal: true

RSpec.describe "creature_core replay" do
  include Wire

  let(:log) do
    [login("GS4"), list(gemstone_item(1, "kobold", :hostile, :calmed), gemstone_item(2, "cave troll", :hostile)),
     prompt(60), "Time passes.\n", prompt(61), prompt(80),
     status(2, :hostile, :stunned, health: 9, maxhealth: 90), prompt(81)].join
  end

  def replay(*arguments, input: log) = command("replay", *arguments, input:)

  it "prints the last room as a table" do
    expect(replay).to have_attributes(status: 0, err: "", out: <<~TEXT)
      Rules: current (as Lich 5.23)
      GemStone at 1970-01-01 00:01:21 #{utc}: 2 creatures
      Id  Name        Targetable  HP     Statuses  Flags
      1   kobold      yes         40/40            hostile
      2   cave troll  yes         9/90   stunned   hostile
    TEXT
  end

  it "prints each room that changed, by the log's own clock" do
    rooms = replay("--each", "--json").json.map { |room| [room[:time], room[:creatures].flat_map { _1[:statuses] }] }
    expect(rooms).to eq [[60, ["calm"]], [80, []], [81, ["stunned"]]]
  end

  it "has the assess fields in DragonRealms" do
    row = assess(4, "A rat", "(2: cursed and off balance) is flanking you at missile range.")
    expect(replay("--json", input: row + prompt).json.first[:creatures]).to match [
      include(id: 4, name: "a rat", noun: "rat", statuses: [], flags: [], targetable: false, assess_number: 2,
              balance: "off", conditions: ["cursed"], relation: "flanking", range: "missile", target: "you")
    ]
  end

  it "prints a timeline" do
    expect(replay("--events").out.lines.drop(1).map { _1.split(/  +/).drop(1).join(" ").chomp }).to eq [
      "entered kobold (1)", "status_added kobold (1) calm", "entered cave troll (2)",
      "status_removed kobold (1) calm", "status_added cave troll (2) stunned"
    ]
  end

  it "narrows rooms and events by a filter" do
    expect(replay("--json", "--filter", "hostile,not_stunned").json.first[:creatures].map { _1[:id] }).to eq [1]
    expect(replay("--json", "--events", "--filter", "calm").json.map { _1[:type] }).to include("status_removed")
    expect(replay("--filter", "prnoe")).to have_attributes(status: 2, err: /did you mean :prone/)
  end

  { "named=Troll" => [2], "named=kobold, named: a cave troll" => [1, 2], "hp_below=10.5,low_hp" => [2],
    "not_hp_below=30" => [1], "except=kobold,id=1,id=#2" => [2] }.each do |filter, expected|
    it "keeps #{expected} for --filter #{filter}" do
      expect(replay("--json", "--filter", filter).json.first[:creatures].map { _1[:id] }).to eq expected
    end
  end

  it "filters by what an assess said" do
    rows = assess(4, "A rat") + assess(5, "A bat", "(2: off balance) is behind you at missile range.")
    printed = replay("--json", "--filter", "behind", input: rows + prompt)
    expect(printed.json.first[:creatures]).to match [include(id: 5)]
  end

  { "melee" => /is for DragonRealms/, "hp_below=half" => /a percentage, not "half"/, "named=" => /needs a value/,
    "named" => /needs a value/, "nmaed=rat" => /did you mean named:/ }.each do |filter, message|
    it("refuses --filter #{filter}") { expect(replay("--filter", filter)).to have_attributes(status: 2, err: message) }
  end

  it "uses the older classes when told to, and reads the log the same way" do
    older, current = [%w[--rules lich_5_20], []].map { replay("--json", *_1).json.first[:creatures] }
    expect(older.map { _1.except(:current_hp, :max_hp) }).to eq(current.map { _1.except(:current_hp, :max_hp) })
    expect(older.last).to include(statuses: ["stunned"], current_hp: 150, max_hp: 150)
    expect(current.last).not_to include(current_hp: 150)
  end

  it "reads several logs as one" do
    in_folder("1.xml" => log, "2.xml" => login("GS4") + status(1, :dead) + prompt) do |folder|
      expect(replay("--filter", "dead", "#{folder}/1.xml", "#{folder}/2.xml").out).to include("1 creature", "kobold")
    end
  end

  it "opens a file whose name is in Latin-1", if: RUBY_PLATFORM.include?("linux") do
    in_folder do |folder|
      File.write(path = "#{folder}/caf\xE9.xml", log)
      expect([replay(path).out, replay("#{path}.gone").err]).to match [replay.out, /café.xml.gone: no such file/]
    end
  end

  it "names a file that it cannot read, before it prints anything" do
    { "absent.xml" => "no such file",
      __dir__ => "has no .xml or .xml.gz file; logxml writes those" }.each do |path, problem|
      expect(replay("--each", "-", path))
        .to have_attributes(status: 1, out: "", err: "creature_core: #{path}: #{problem}\n")
    end
  end

  it "lets no terminal escape or broken byte through" do
    input = list(gemstone_item(1, "k\e[2J\a\x7F\x81\xFFo\xC2\x9Bld".b, :hostile))
    expect([replay(input:), replay("--events", input:), replay("--json", input:)].map(&:out))
      .to all(match(/\A[[:print:]\n]+\z/))
    expect(replay("--json", input:).json.first[:creatures].first[:name]).to start_with "k\e[2J"
  end

  describe "on a terminal" do
    def on_terminal(input)
      out, err = Array.new(2) { StringIO.new(+"").tap { |io| io.define_singleton_method(:tty?) { true } } }
      CreatureCore::CLI.run(%w[replay], CreatureCore::Console.new(StringIO.new(input), out, err))
      [out.string, err.string]
    end

    before { replay }

    it "uses colour, unless NO_COLOR is set" do
      tables = [{}, { "NO_COLOR" => "1" }].map { |env| stub_const("ENV", env) && on_terminal(log).first }
      coloured = tables.map { |table| table.include?("\e[") }
      expect(coloured).to eq [true, false]
    end

    it "shows progress and a summary" do
      expect(on_terminal(log + ("\n" * 50_000)).last).to match(/\rstandard input: reading.*Read 50007 lines; 0 damaged/)
    end
  end

  describe "as a process", :slow, unless: Gem.win_platform? do
    def replaying
      arguments = ["-I", Subject::LIB, Processes::COMMAND, "replay", "--each"]
      Open3.popen3(RbConfig.ruby, *arguments) do |input, out, err, process|
        input.write(log)
        out.gets
        yield input, out, process
        [process.value.exitstatus, err.read]
      end
    end

    it "ends quietly on Ctrl-C" do
      expect(replaying { |_input, _out, process| Process.kill(:INT, process.pid) }).to eq [130, ""]
    end

    it "ends quietly when its reader goes away" do
      outcome = replaying do |input, out|
        out.close
        input.write(log)
        input.close
      rescue Errno::EPIPE
        nil # it had more to print, and has gone already
      end
      expect(outcome).to eq [0, ""]
    end
  end

  describe "the captures", :captures do
    def last_room(name) = replay("--json", "#{Processes::CAPTURES}/#{name}").json.first[:creatures]

    it "all replay with no damaged line" do
      outcomes = Dir["#{Processes::CAPTURES}/*.xml"].map { |path| replay("--each", path) }
      expect(outcomes)
        .to all(have_attributes(status: 0, err: satisfy { !_1.include?("damaged") }, out: /creature/)).and be_any
    end

    it "give a hunt's twelve deaths, with or without the lines that logxml drops" do
      whole = File.binread("#{Processes::CAPTURES}/dr_legacy_hunt_creatures.xml")
      outcomes = [whole, whole.gsub(/^<(?:push|pop)Stream.*\n/, "")].map { replay("--summary", "--json", input: _1) }
      expect(outcomes.map { [_1.json.first[:kills], _1.err] }).to match [[12, ""], [12, /`streams`/]]
    end

    it "give every linked DragonRealms creature its whole name" do
      rooms = replay("--each", "--json", "#{Processes::CAPTURES}/dr_saga_hunt_creatures.xml").json
      expect(rooms.flat_map { _1[:creatures] }.map { _1[:name] }).to all(match(/\Aan? \w+/)).and be_any
    end

    it "give GemStone's server health" do
      expect(last_room("gs_saga_crtr_status.xml"))
        .to match [include(noun: "sentinel", current_hp: 300, max_hp: 300, targetable: true)]
    end
  end
end
