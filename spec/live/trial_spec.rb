# frozen_string_literal: true

require "open3"

RSpec.describe "creature_core practice --script", :lich, :live do
  let(:scripts) { File.expand_path("scripts", __dir__) }

  def command(*paths, game: "gs")
    [RbConfig.ruby, "-I", Subject::LIB, File.expand_path("../../exe/creature_core", __dir__), "practice",
     "--game", game, "--lich", Subject.lich_dir, *paths.flat_map { ["--script", _1] }]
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

  it "lets bigshot kill and loot, and Lich's tracker count the damage" do
    skip "needs SCRIPTS_DIR, a checkout of elanthia-online/scripts" unless ENV["SCRIPTS_DIR"]

    outputs = on_and_off("#{scripts}/headless_bigshot.lic", "#{ENV.fetch("SCRIPTS_DIR")}/scripts/bigshot.lic")
    expect(outputs).to all(include("You search a kobold", "2 kills"))
    outputs.each do |output|
      dealt = output.scan(/hit for (\d+) points/).flatten.sum(&:to_i) # idle rounds go by the clock, so runs differ
      expect(said(output)).to eq ['before: [["100001", "100002"], true, 100, 100, "defensive"]',
                                  "after: damage #{dealt}"]
    end
  end

  it "fails when the script raises, and only then" do
    statuses = ["raise 'no'", "respond '--- Lich: error: only a remark'"].map do |text|
      with_script(text) { |path| Open3.capture2e(*command(path)).last.exitstatus }
    end
    expect(statuses).to eq [1, 0]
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
