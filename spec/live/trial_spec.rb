# frozen_string_literal: true

require "open3"
require "shellwords"

RSpec.describe "creature_core practice --script", :lich, :live do
  let(:scripts) { File.expand_path("scripts", __dir__) }

  def command(*paths, game: "gs", options: [])
    [RbConfig.ruby, "-I", Subject::LIB, File.expand_path("../../exe/creature_core", __dir__), "practice",
     "--game", game, "--lich", Subject.lich_dir, *paths.flat_map { ["--script", _1] }, *options]
  end

  def said(output) = output.scan(/^\[\S+ ((?:before|roundtime|after): .*)\]$/).flatten

  # What was printed with the gem on, and with it off.
  def on_and_off(*paths, **options)
    runs = [nil, "off"].map do |mode|
      Thread.new { Open3.capture2e({ "CREATURE_CORE" => mode }, *command(*paths, **options)) }
    end
    outputs, statuses = runs.map(&:value).transpose
    expect(statuses).to all(be_success)
    outputs
  end

  def with_script(text)
    Dir.mktmpdir do |folder|
      File.write(path = "#{folder}/try.lic", text)
      yield path, folder
    end
  end

  it "lets a DragonRealms script clear a room" do
    outputs = on_and_off("#{scripts}/clear_room.lic", game: "dr")
    answers = outputs.map { said(_1).uniq }.uniq
    expect(answers).to match [[/\Abefore: \[\["kobold", "second kobold"\], true, 100/, "roundtime: true",
                               "after: [[], [], []]"]]
    expect(outputs).to all(include("2 kills"))
  end

  # The options of the manual's command for that script, with the checkout's folder in them.
  def documented(script, name, folder)
    line = File.read("#{Processes::ROOT}/docs/practice.md")[/^creature_core practice --lich Lich5 (.*#{script}.*)$/, 1]
    Shellwords.split(line).map { |word| word.sub(%r{\A#{name}(?=/)}, folder) }
  end

  it "lets bigshot kill and loot by the manual's command, and Lich's tracker count the damage" do
    folder = ENV.fetch("SCRIPTS_DIR") { skip "needs SCRIPTS_DIR, a checkout of elanthia-online/scripts" }
    tracker = File.read("#{Processes::ROOT}/docs/practice.md")[/`--setup "(.*Tracker.*)"`/, 1]
    telling = "teller = Script.start('tell_damage'); Thread.pass until teller.silent"
    options = [*documented("bigshot", "scripts", folder), "--setup", tracker, "--setup", telling,
               "--script", "#{scripts}/tell_damage.lic"]
    on_and_off(options:).each do |output|
      dealt = output.scan(/hit for (\d+) points/).flatten.sum(&:to_i) # idle rounds go by the clock, so runs differ
      expect(output).to include("You search a kobold", "2 kills").and(satisfy { !_1.include?("no reply") })
      expect(said(output).values_at(0, -1))
        .to eq ['before: [["100001", "100002"], true, 100, 100, "defensive"]', "after: damage #{dealt}"]
    end
  end

  it "lets combat-trainer kill and loot by the manual's command, with no stall" do
    folder = ENV.fetch("DR_SCRIPTS_DIR") { skip "needs DR_SCRIPTS_DIR, a checkout of elanthia-online/dr-scripts" }
    expect(on_and_off(options: documented("combat-trainer", "dr-scripts", folder)))
      .to all(include("You search a kobold", "2 kills").and(satisfy { !_1.match?(/No match was found|no reply/) }))
  end

  it "ends with a script that Lich says nothing of" do
    texts = ["# quiet\nnil", "quiet_exit", "ExecScript.start('Script.kill(%q(try))'); sleep"]
    expect(texts.map { |text| with_script(text) { |path| Open3.capture2e(*command(path)).last } }).to all(be_success)
  end

  it "shows an error in Lich's parser, and fails" do
    text = "Creature.define_singleton_method(:register) { |*| raise 'boom' }; move 'east'"
    output, status = with_script(text) { |path| Open3.capture2e(*command(path)) }
    expect([output, status.exitstatus]).to match [/parser raised: .*boom \(try:1\)/, 1]
  end

  it "fails when the script raises, and only then" do
    in_a_thread = "thread = Thread.new { raise 'no' }; Thread.pass while thread.alive?"
    texts = ["raise 'no'", in_a_thread, "before_dying { raise 'no' }", "respond '--- Lich: error: only a remark'"]
    statuses = texts.map do |text|
      with_script(text) { |path| Open3.capture2e(*command(path)).last.exitstatus }
    end
    expect(statuses).to eq [1, 1, 1, 0]
  end

  it "leaves no Lich and no home behind after Ctrl-C", unless: Gem.win_platform? do
    with_script("echo Process.pid\nsleep") do |path, folder|
      Open3.popen2e({ "TMPDIR" => folder }, *command(path)) do |_, output, waiter|
        lich = output.each_line.lazy.filter_map { _1[/try: (\d+)/, 1] }.first.to_i
        Process.kill(:INT, waiter.pid)
        waiter.join
        expect { Process.kill(0, lich) }.to raise_error(Errno::ESRCH)
      end
      expect(Dir.children(folder)).to eq ["try.lic"]
    end
  end
end
