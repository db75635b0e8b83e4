# frozen_string_literal: true

require "creature_core/tools/console"
require "creature_core/practice"

RSpec.describe "creature_core practice --script, in a Lich that says nothing of its scripts", :slow do
  def with_trial(script, *options, files: {})
    lich = File.read(File.expand_path("small_lich.rb", __dir__))
    in_folder({ "lich/lich.rbw" => lich, "try.lic" => script, **files }) do |folder|
      yield(["practice", "--lich", "DIR/lich", "--script", "DIR/try.lic", *options].map { _1.sub("DIR", folder) })
    end
  end

  def trial(*given, **more) = with_trial(*given, **more) { |arguments| command(*arguments) }

  def before_the_game_reads(command)
    allow_any_instance_of(CreatureCore::Practice::Session).to receive(:command).and_wrap_original do |play, text|
      yield if text == command
      play.call(text)
    end
  end

  { "returns" => "", "is killed" => "Thread.current.kill" }.each do |how, ending|
    it "ends when the script #{how}" do
      expect(trial("respond Thread.current[:arguments]\n#{ending}", "--args", "a  b"))
        .to have_attributes(status: 0, out: /^a  b$.*0 kills/m, err: "")
    end
  end

  it "says which Lich ran, and names no other" do
    ended = [{ "lich/lib/version.rb" => "LICH_VERSION = '5.20.1'" }, {}].map { |files| trial("", files:).out }
    expect(ended).to match [/^\nLich: 5\.20\.1\nGemStone from /, /^\nLich: unknown version\nGemStone from /]
  end

  it "ends when the rounds do, though Lich stays" do
    expect(trial("at_exit { sleep }\nsleep", "--rounds", "1")).to have_attributes(status: 0, out: /: 5 s$/)
  end

  it "fails if the rounds run out before the script starts" do
    expect(trial("", "--rounds", "1", "--setup", "GAME.puts 'wait'; sleep"))
      .to have_attributes(status: 1, err: /before the script started/)
  end

  it("fails when the script raises") { expect(trial("raise 'no'")).to have_attributes(status: 1, err: /script raised/) }

  it "shows each error of the parser once, and fails" do
    script = %(2.times { log "error: XMLParser.text: boom\\n\\t/lich/lib/creature.rb:7:in 'sync'" })
    expect(trial(script)).to have_attributes(status: 1, err: <<~TEXT)
      Lich's parser raised: error: XMLParser.text: boom (creature.rb:7)
      creature_core: Lich's parser raised 2 errors
    TEXT
  end

  it "shows an error in a thread that the script started, and fails" do
    script = %(log "XMLParser is ready"\nthread = Thread.new { raise "boom" }\nThread.pass while thread.alive?)
    expect(trial(script))
      .to have_attributes(status: 1, err: /\AThe thread started at try.lic:2 raised: .*boom.*\n.*script raised.*\n\z/)
  end

  it "fails when a block that runs at the script's exit raises" do
    script = %(log "error: no\\n\\ttry:1:in 'block'\\n\\t/lich/lib/common/script.rb:9:in 'Script#__run_cleanup_queue'")
    expect(trial(script)).to have_attributes(status: 1, err: /script raised/)
  end

  it "lets pass an error in one of Lich's own threads" do
    expect(trial("thread = fail_in_lichs_own_thread; Thread.pass while thread.alive?"))
      .to have_attributes(status: 0, err: "")
  end

  it "lets pass what else Lich logs" do
    script = %(log "error: update: refused\\n\\t/lich/lib/update.rb:7:in 'fetch'"; log "warning: XMLParser was reset")
    expect(trial(script)).to have_attributes(status: 0, err: "")
  end

  it "runs the setup first, and names the commands that had no reply" do
    outcome = trial("respond $step; GAME.puts 'dance wildly'", "--setup", "$step = 1", "--setup", "$step += 1")
    expect(outcome).to have_attributes(status: 0, out: /^2$/, err: "The zone has no reply to: dance wildly\n")
  end

  it "keeps what the setup started running, out of the script's sight" do
    script = "respond [$worker.alive?, Script.list.first.hidden, Script.list.first.no_kill_all].inspect"
    expect(trial(script, "--setup", "$worker = Thread.new { sleep }").out).to include "[true, true, true]"
  end

  it "goes on after a setup that ends early" do
    expect(trial("respond 'ran'", "--setup", "Thread.current.kill")).to have_attributes(status: 0, out: /^ran$/)
  end

  it "names just the script's own commands, however late the front end reads" do
    danced = Queue.new
    before_the_game_reads("dance") { danced.close }
    allow_any_instance_of(CreatureCore::Console).to receive(:say) { |_, text| danced.pop if text == "slowly" }
    expect(trial("GAME.puts 'dance'", "--setup", "GAME.puts 'bow'; respond 'slowly'").err)
      .to eq "The zone has no reply to: dance\n"
  end

  it "names a script's last commands, however late the game reads" do
    ended = Queue.new
    before_the_game_reads("dance") { ended.pop || wait_until_asleep(Thread.main) }
    allow_any_instance_of(CreatureCore::Sandbox).to receive(:next_line).and_wrap_original do |read|
      read.call.tap { |line| ended.close if line&.include?("trial ends") }
    end
    expect(trial("GAME.puts 'dance', 'bow'").err).to eq "The zone has no reply to: dance, bow\n"
  end

  it "copies folders into the home, over the hunter's own profile" do
    files = { "profiles/Hunter-setup.yaml" => "mine", "tables/a/b.xml" => "table" }
    script = "respond %w[scripts/profiles/Hunter-setup.yaml data/a/b.xml].map { File.read(_1) }.join(' ')"
    expect(trial(script, *%w[--game dr --copy DIR/profiles --copy DIR/tables=data], files:).out)
      .to include("mine table")
  end

  it "gives dr-scripts a profile for the hunter" do
    script = %(require "yaml"; respond YAML.unsafe_load_file("scripts/profiles/Hunter-setup.yaml")["gear"][0][:name])
    expect(trial(script, "--game", "dr").out).to match(/^broadsword$/)
  end

  { %w[--copy DIR/none] => [1, /none: no such folder/], %w[--copy DIR=../up] => [2, /within Lich's home/],
    %w[--copy DIR=/top] => [2, /within Lich's home/], %w[--rounds 0] => [2, /at least one round/] }
    .each do |options, (status, err)|
    it("refuses #{options.join(" ")}") { expect(trial("", *options)).to have_attributes(status:, err:) }
  end

  it "stands in for GTK from when a script uses it, and hides none of the script's own mistakes" do
    expect(trial(<<~RUBY).out).to include(%([nil, "method", "NoMethodError", "NameError"]))
      before = defined?(Gtk)
      window = Class.new(Gtk::Builder)
      Gtk.queue { raise "ran" }
      Gtk::Window.new(:toplevel).set_title("x").signal_connect("y") { raise "ran" }
      mistakes = [-> { window.new.nope }, -> { window::NOPE }].map { |try| try.call rescue $!.class.name }
      respond [before, defined?(Gtk.queue), *mistakes].inspect
    RUBY
  end

  it "ends quietly on SIGTERM, even on two, while a script's program holds the pipe", unless: Gem.win_platform? do
    with_trial("respond 'holder ' + spawn('sleep 600').to_s; sleep") do |arguments|
      Open3.popen3(RbConfig.ruby, "-I", Subject::LIB, Processes::COMMAND, *arguments) do |_, out, err, process|
        holder = out.each_line.find { _1.include?("holder") }[/\d+/].to_i
        Process.kill(:TERM, process.pid, process.pid)
        expect([process.value.termsig, err.read]).to eq [Signal.list["TERM"], ""]
      ensure
        Process.kill(:KILL, holder) if holder
      end
    end
  end
end
