# frozen_string_literal: true

require "creature_core/tools/cli"
require "creature_core/tools/cli/verify"

RSpec.describe "creature_core verify", :slow do
  include OnLich

  let(:rat) { Wire.list(Wire.bold("a rat")) + Wire.status(777, :hostile, :stunned) }
  let(:hunt) { "#{Wire.login("DR")}#{rat}\n#{Wire.prompt}" }

  # `logs` are contents by name.
  def verify(files = VerifiableLich.files, logs: {}, calls: 100, options: [], &run)
    run ||= ->(*arguments) { command(*arguments) }
    in_folder(logs) do |folder|
      lich = StandInLich.write(files, "#{folder}/Zoë's Lich 5")
      outcome = run.call("verify", "--calls", calls.to_s, *options, lich, *logs.keys.map { "#{folder}/#{_1}" })
      expect(Dir.glob("**/*", base: lich).reject { File.directory?("#{lich}/#{_1}") }).to match_array files.keys
      expect(Dir.children(lich)).to match_array files.keys.map { _1[%r{[^/]+}] }.uniq
      outcome
    end
  end

  def with_code(code) = VerifiableLich.files { "#{_1}\n#{code}\n" }

  def editing(file, method, line) = VerifiableLich.files(file) { with_line(_1, method, line) }

  describe "finding no difference" do
    it "ends with one sentence, having compared each game's logs as well, in any form that replay reads" do
      logs = %w[gs dr].to_h { ["#{_1} é.xml", command("practice", "--game", _1, "--rounds", "6").out] }
      logs["in town.gz"] = Zlib.gzip(logs.delete("gs é.xml"))
      expect(verify(logs:)).to have_attributes(
        status: 0, err: "", out: /\AAnswers compared: .* in your logs; no difference; 11 of 11 parts native.*\.\n\z/
      )
    end

    it "counts a log's answers apart from the rest, and blames it for no seeded assess row" do
      few, many = [100, 6000].map { |calls| verify(logs: { "a.xml" => hunt }, calls:).out }
      counts = /\AAnswers compared: ([\d,]+) in the seeded calls, (\d+) in the templates, (\d+) in your logs;/
      expect(many.match(counts).captures).to match [/\A\d\d?,\d{3}\z/, *few.match(counts).captures.drop(1)]
      expect(many).to match(/on purpose: \d+ in the seeded calls\.$/)
    end

    it "counts apart the deliberate differences, and the errors that the parser has on both sides" do
      rows = ["(1: badly unbalanced) is facing you", "(1: solidly balanced) is moving behind you",
              "(1: solidly balanced) is facing you"].map { Wire.assess(777, "A rat", "#{_1} at melee range.") }
      outcome = verify(logs: { "a.xml" => "#{hunt}<app char='Ann'/>#{rows.join}<fault/>\n" }, calls: 1)
      expect(outcome.out).to match(/no difference; .* on purpose: 2 in your logs; .*parser.*: 1 in your logs;/)
    end

    it "takes a log that shows no game for that of the others, if they agree" do
      logs = { "town.xml" => Wire.prompt, "hunt.xml" => hunt }
      expect([verify(logs:), verify(logs: logs.merge("other.xml" => Wire.login("GS4")))])
        .to match [have_attributes(status: 0), have_attributes(status: 1, err: /town.xml: cannot tell which game/)]
    end

    it "takes a log that has only an assess for DragonRealms'" do
      expect(verify(logs: { "a.xml" => Wire.assess(777, "A rat") + Wire.prompt })).to have_attributes(status: 0)
    end

    it "makes no folder of a name in a log" do
      Dir.mktmpdir do |outside|
        outcome = verify(logs: { "a.xml" => "#{hunt}<app char='../#{File.basename(outside)}/out'/>\n" })
        expect([outcome.status, Dir.children(outside)]).to eq [0, []]
      end
    end

    it "expects no deliberate difference of a method that has stayed Lich's" do
      files = VerifiableLich.files(VerifiableLich::PARSER) { _1.sub("line = text.to_s.strip", "line = String(text).strip") }
      moving = Wire.assess(777, "A rat", "(1: solidly balanced) is moving behind you at melee range.")
      expect(verify(files, logs: { "a.xml" => hunt + moving }, calls: 1).out)
        .to match(/no difference; 10 of 11 parts native(?!.*purpose)/)
    end

    it "counts no deliberate difference that Lich has put right itself" do
      files = editing(VerifiableLich::DRAGONREALMS, "parse_assess_status", "text = text&.sub('unbalanced', 'balanced')")
      unbalanced = Wire.assess(777, "A rat", "(1: badly unbalanced) is facing you at melee range.")
      expect(verify(files, logs: { "a.xml" => hunt + unbalanced }, calls: 1).out).to match(/no difference(?!.*purpose)/)
    end

    it "gives Lich's code the targets that its parser has read" do
      check = "@current_target_ids = %w[4]; raise ArgumentError unless GameObj.targets.to_a.map(&:id) == %w[4]"
      files = editing(VerifiableLich::PARSER, "attrs_done", check)
      files[VerifiableLich::PARSER] += "Lich::Common::XMLParser.attr_reader :current_target_ids\n"
      expect(verify(files, logs: { "a.xml" => hunt }, calls: 1).out).to match(/no difference(?!.*errors)/)
    end

    it "pins every clock, and keeps out a gem that RUBYOPT asks for" do
      stamp = "@stamps = [Time.now, Process.clock_gettime(Process::CLOCK_MONOTONIC, :nanosecond)]"
      outcome = verify(editing(StandInLich::BASE, "sync_crtr_status", stamp)) do |*arguments|
        options = [QuickRuby.environment["RUBYOPT"], "-rcreature_core"].join(" ")
        run_ruby(Processes::COMMAND, *arguments, env: { "RUBYOPT" => options })
      end
      expect(outcome).to have_attributes(status: 0, out: /no difference; 10 of 11 parts native, 1 partly/)
    end

    it "reads no further than a log went when it began" do
      in_folder("a.xml" => hunt) do |folder|
        append = "File.write(#{"#{folder}/a.xml".inspect}, #{rat.inspect}, mode: 'a')"
        files = editing(VerifiableLich::PARSER, "attrs_done", "#{append} if @name == 'prompt' && ENV['CREATURE_CORE']")
        outcome = verify(files) { |*arguments| command(*arguments, "#{folder}/a.xml") }
        expect([outcome.status, File.binread("#{folder}/a.xml").scan("a rat").size]).to eq [0, 2]
      end
    end

    it "reads just the part of a line that was written when it began" do
      in_folder("a.xml" => Wire.login("DR") + Wire.prompt + Wire.status(777, :hostile).chomp) do |folder|
        append = "File.write(#{"#{folder}/a.xml".inspect}, \"<fault/>\\n\", mode: 'a') if @name == 'prompt'"
        files = editing(VerifiableLich::PARSER, "attrs_done", append)
        expect(verify(files) { |*arguments| command(*arguments, "#{folder}/a.xml") })
          .to have_attributes(status: 0, out: /no difference(?!.*errors)/)
      end
    end

    it "starts a child whose program has accents in its path" do
      program = "require_relative 'word'; Marshal.load($stdin.binmode); puts Word"
      in_folder("Zoë 表/program.rb" => program, "Zoë 表/word.rb" => "Word = 'found'") do |folder|
        expect(CreatureCore::Verify::Child.open("it", "#{folder}/Zoë 表/program.rb", {}, &:next_line)).to eq "found"
      end
    end

    it "shows a terminal how far it has read" do
      terminal = Class.new(StringIO) { def tty? = true }.new
      verify(logs: { "long.xml" => hunt + ("Rain falls.\n" * 500) }) do |*arguments|
        CreatureCore::CLI.run(arguments, CreatureCore::Console.new($stdin, StringIO.new, terminal))
      end
      expect(terminal.string.scan(/long\.xml: (\d+)%/).flatten.map(&:to_i)).to match [be_between(30, 50), be > 70]
    end

    it "passes on the real Lich", :lich do
      expect(command("verify", "--calls", "4000", Subject.lich_dir, *Dir["#{Processes::CAPTURES}/*.xml"]))
        .to have_attributes(status: 0, out: /no difference; 11 of 11 parts native(?!.*errors)/)
    end
  end

  describe "finding a difference" do
    # A changed binary would not pass macOS's check of its signature.
    it "shows the call and both answers, for a fault in the C", unless: RUBY_PLATFORM.include?("darwin") do
      outcome = Dir.mktmpdir do |copy|
        FileUtils.cp_r("#{Subject::LIB}/.", copy)
        Dir["#{copy}/**/creature_core.#{RbConfig::CONFIG["DLEXT"]}"].each do |binary|
          File.binwrite(binary, File.binread(binary).gsub("@assess_number", "@assess_nimber"))
        end
        verify(calls: 2000) { |*arguments| run_ruby(Processes::COMMAND, *arguments, lib: copy) }
      end
      expect(outcome).to have_attributes(status: 1, err: /not Lich's/, out: /
        \AThe\ first\ difference\ is\ at\ call\ \d+\ of\ seed\ 1:\n(?:\ \ .+\(.*\)\n)+
        Lich:(?!.*nimber).*\nThe\ gem:.*nimber.*\n
        Answers\ compared:\ \d+\ in\ the\ seeded\ calls;\ and\ then\ a\ difference/x)
    end

    it "shows the call with its arguments, for a fault in what the gem believes of Lich" do
      expect(verify(VerifiableLich.with_fault("!has_status?('prone')"), calls: 2000))
        .to have_attributes(status: 1, out: /^  \S+(?: \d+>)?\.(?:targets|valid_target\?)\(.*\)\nLich: .*\nThe gem: /)
    end

    it "shows the template, for a fault that only a lookup ahead of the whole bestiary would meet" do
      files = VerifiableLich.files.merge("lib/gemstone/creatures/yak.rb" => '{ name: "wild yak", max_hp: 70 }')
      files["digests.rb"] += <<~RUBY
        require "creature_core/lich/bestiary/template_files"
        CreatureCore::Bestiary::TemplateFiles.prepend(Module.new { def find(key) = (super unless key == "wild yak") })
      RUBY
      expect(verify(files).out.lines(chomp: true))
        .to start_with("The first difference is at the template yak.rb:", 'Lich:    "wild yak".max_hp 70',
                       'The gem: "wild yak".max_hp 400')
    end

    it "shows the log's line and its creature text, and none of the talk" do
      talk = %(#{Wire.status(777, :hostile)}Ann whispers, "a secret"\nBob says, "a secret"#{Wire.prompt(9)})
      log = [Wire.login("DR"), Wire.status(5, :hostile), Wire.prompt(8), Wire.list(Wire.bold("a rat")),
             Wire.assess(-4, "Ann", "waves."), Wire.assess(5, "A bat", "flaps."), talk].join
      outcome = verify(VerifiableLich.with_fault("@id != 777"), logs: { "a.xml" => log })
      expect(outcome.out.lines(chomp: true)).to match [
        "The first difference is at line 7 of a.xml:",
        "  <component id='room objs'>You also see <pushBold/>a rat<popBold/>.", /\A  <pushStream .*A bat.* flaps/,
        '  <crtrStatus exist="777" hostile="1"/>', "Lich:    Creature.targets []",
        "The gem: Creature.targets [<CreatureInstance 777>]", /and then a difference/
      ]
    end

    it "shows two answers when one side goes on to make another call" do
      files = VerifiableLich.files(VerifiableLich::PARSER) do |text|
        text.sub("return unless name") { "return unless name && ENV['CREATURE_CORE']" }
      end
      expect(verify(files, calls: 4000).out).to match(/^Lich: +feed_assess \[\{.*\nThe gem: feed_assess \[nil nil\]$/)
    end

    it "compares the assess rows that scripts read from the parser" do
      files = with_code("class Lich::Common::XMLParser; def assess = [{ off: ENV.key?('CREATURE_CORE') }]; end")
      expect(verify(files, logs: { "a.xml" => hunt }).out).to match(/^Lich: +XMLData.assess \{:off=true\}$/)
    end

    it "sees a creature change in another room" do
      on_one_side = "Creature[777].name = 'x' if @name == 'prompt' && @values['time'] == '300' && ENV['CREATURE_CORE']"
      log = hunt + Wire.list("a rock") + Wire.prompt(200) + Wire.prompt(300)
      expect(verify(editing(VerifiableLich::PARSER, "attrs_done", on_one_side), logs: { "a.xml" => log }))
        .to have_attributes(status: 1, out: /line 7 of a.xml:\nLich: +<\w+ 777> .*"x".*\nThe gem: \(nothing/)
    end
  end

  describe "a child that does not finish" do
    { "on" => "unless", "off" => "if" }.each do |side, word|
      it "is named, with the gem #{side}" do
        crash = "(warn '/home/ann/x.rb: [BUG] Segmentation fault'; exit!(3)) #{word} ENV['CREATURE_CORE']"
        expect(verify(editing(StandInLich::BASE, "clear_room", crash), calls: 1000)).to have_attributes(
          status: 1, out: "", err: /the run with the gem #{side} crashed \(exit 3\): x.rb: \[BUG\] Segmentation fault$/
        )
      end
    end

    it "is noticed even after its last answer" do
      expect(verify(with_code("at_exit { exit!(3) unless ENV['CREATURE_CORE'] }")))
        .to have_attributes(status: 1, err: /gem on crashed/)
    end

    it "is stopped if it falls silent" do
      stub_const("CreatureCore::Verify::Child::PATIENCE", 0.2)
      expect(verify(with_code("sleep"))).to have_attributes(status: 1, err: /gem on gave no answer for 0.2 seconds/)
    end

    it "is not blamed on the gem if Lich's files do not load" do
      expect(verify(with_code("require 'no_such_gem'")))
        .to have_attributes(status: 1, err: /Lich's files did not load on their own \(LoadError: .*no_such_gem/)
    end
  end

  describe "with nothing to prove" do
    it "fails if the gem knows none of Lich's code" do
      expect(verify(VerifiableLich.files("digests.rb") { "" }))
        .to have_attributes(status: 1, out: "", err: /nothing was native.*knows none/)
    end

    it "fails if the gem cannot be turned on" do
      expect(verify { |*arguments| run_ruby(Processes::COMMAND, *arguments, env: { "CREATURE_CORE" => "off" }) })
        .to have_attributes(status: 1, out: "", err: /nothing was native.*CREATURE_CORE=off/)
    end

    it "fails if Lich has no creature code" do
      expect(verify(VerifiableLich.files.except(VerifiableLich::DRAGONREALMS)))
        .to have_attributes(status: 1, err: /no DragonRealms creature code/)
    end

    it "fails if the seeded calls made no creature" do
      expect(verify(calls: 1)).to have_attributes(status: 1, out: /no creature appeared in the seeded calls/)
    end

    it "fails if the logs have no creature" do
      expect(verify(logs: { "town.xml" => Wire.prompt }, options: %w[--game dr]))
        .to have_attributes(status: 1, out: /no creature appeared in your logs, so this is no proof/)
    end
  end

  describe "bad input" do
    { "" => /it is empty/, "Rain falls.\n" => /plain text/, Wire.prompt => /add --game/,
      Zlib.gzip(Wire.prompt * 9).sub(/.{8}\z/mn, "12345678") => /gzip data is damaged/ }.each do |log, complaint|
      it "is refused as #{complaint.source}" do
        expect(verify(logs: { "a.xml" => log })).to have_attributes(status: 1, out: "", err: complaint)
      end
    end

    it "is refused if it is no file, or no count of calls" do
      in_folder(VerifiableLich.files) do |lich|
        mistakes = [[lich, "#{lich}/none"], [lich, "-"], ["--calls", "0", lich], [__dir__]]
        expect(mistakes.map { command("verify", *_1).to_h.values_at(:status, :err) })
          .to match [[1, /no such file/], [2, /save it as a file/], [2, /invalid argument/], [1, /not a Lich folder/]]
      end
    end
  end
end
