# frozen_string_literal: true

require "creature_core/tools/cli"

RSpec.describe "the creature_core command" do
  it "shows help and the version on standard output" do
    expect(command("--help")).to have_attributes(status: 0, err: "", out: /\AUsage: .*replay.*install/m)
    expect(command("--version")).to have_attributes(status: 0, out: "creature_core #{CreatureCore::VERSION}\n")
  end

  CreatureCore::CLI::COMMANDS.each_key do |name|
    it "has help for #{name}" do
      expect([command(name, "-h"), command("help", name)])
        .to all(have_attributes(status: 0, out: /\AUsage: \S+ #{name}/))
    end
  end

  { [] => /no command/, %w[repaly] => /did you mean replay/, %w[replay --fast] => /invalid option: --fast/,
    %w[replay --game wow] => /invalid argument/, %w[replay --each --events] => /not both/,
    %w[replay --json --format table] => /disagree/, %w[bestiary --level high] => /invalid argument/,
    %w[practice --rounds -1] => /invalid argument/, %w[practice a b] => /one zone/,
    %w[doctor a b] => /one Lich folder/ }.each do |arguments, complaint|
    it "refuses #{arguments} in one line" do
      outcome = command(*arguments)
      expect([outcome.status, outcome.out, outcome.err.lines]).to match [2, "", [complaint]]
    end
  end

  it "loads each command without a warning", :slow do
    warnings = CreatureCore::CLI::COMMANDS.keys.flat_map { run_ruby("-w", Processes::COMMAND, _1, "--help").err.lines }
    expect(warnings.grep(/warning/).grep(/creature_core/)).to eq []
  end

  describe "doctor" do
    it "says in one line that a file is not Ruby" do
      files = StandInLich.files.merge(StandInLich::BASE => "# encoding: no-such\n")
      expect(in_folder(files) { command("doctor", _1) })
        .to have_attributes(status: 1, err: /\A.*cannot be read as Ruby.*\n\z/)
    end

    it "says why code that it does not know stays Lich's, and runs none of it" do
      in_folder(StandInLich.files) do |lich|
        expect(command("doctor", lich))
          .to have_attributes(status: 0, out: /version in #{Regexp.escape(lich)}$.*^assess +Lich's +XMLParser#/m)
      end
    end

    it "says when the variable would keep the gem out, and only then", :slow do
      notes = in_folder(StandInLich.files) do |lich|
        [nil, "off"].map { run_ruby(Processes::COMMAND, "doctor", lich, env: { "CREATURE_CORE" => _1 }).err }
      end
      expect(notes).to match ["", /CREATURE_CORE=off is set here/]
    end

    it "finds every unit of the real Lich native", :lich do
      rows = command("doctor", Subject.lich_dir).out.lines.grep(/\A[a-z]/)
      expect(rows).to all(match(/native +as Lich/)).and have_attributes(size: 20)
    end

    it("needs a Lich") { expect(command("doctor", __dir__)).to have_attributes(status: 1, err: /not a Lich folder/) }
  end

  describe "practice" do
    it "writes a stream that replays" do
      stream = command("practice", "--game", "dr", "--rounds", "0").out
      expect(command("replay", input: stream).out).to include("DragonRealms", "an old shepherd")
    end

    it "names a mistake in a zone" do
      in_folder("zone.yml" => "version: 3") do |folder|
        expect(command("practice", "#{folder}/zone.yml")).to have_attributes(status: 1, err: /zone.yml:1: version/)
      end
    end
  end
end
