# frozen_string_literal: true

RSpec.describe "a Lich that requires the gem", :slow do
  let(:start) do
    <<~RUBY
      def respond(line) = ($said ||= []) << line
      %w[digests lib/common/xmlparser lib/common/gameloader].each { require File.join(ENV["LICH"], _1) }
      def native? = CreatureCore.status.values.all? { _1[:native] }
      def in_c?(receiver, name = :in_room) = receiver.method(name).source_location.nil?
    RUBY
  end

  # The stand-in has a flag and a method that the gem has never heard of.
  def on_route(route, version: "5.23.0")
    files = StandInLich.files.merge("lib/version.rb" => "LICH_VERSION = '#{version}'\n")
    files[StandInLich::BASE] = files[StandInLich::BASE]
                               .sub("CRTR_STATUS_FLAGS = {") { "#{_1} 'burning' => 'ablaze'," }
                               .sub("module InstanceMethods\n") { "#{_1}def later = :added\n" }
    in_folder(files) { |lich| yield File.realpath(lich).tap { Routes.public_send(route, _1) } }
  end

  def answer(lich, code, env: {}, **options) = evaluate("#{start}#{code}", **options, env: { "LICH" => lich, **env })

  %i[documented one_game].product(Routes::GAMES.to_a).each do |route, (folder, namespace)|
    context "by the #{route} route, in #{namespace}" do
      let(:hunt) do
        <<~RUBY
          GameLoader.load!(#{folder.inspect})
          host = Lich::#{namespace}::CreatureInstance
          kobold = Lich::#{namespace}::Creature.register("kobold", 1)
          kobold.sync_crtr_status("burning" => "1", "health" => "16")
          lichs = [kobold.health, kobold.later, host.in_room(:ablaze).size] == [16, :added, 1]
        RUBY
      end

      it "has Lich's answers and later additions, natively, and can be turned off" do
        code = "#{hunt}[lichs, native?, in_c?(host), CreatureCore.disable || in_c?(host), $said, Lich.constants.sort]"
        expect(on_route(route) { answer(_1, code) }).to eq [true, true, true, false, nil, ["Common", namespace]]
      end

      it "obeys CREATURE_CORE=off" do
        code = "#{hunt}[lichs, in_c?(host), defined?(CreatureCore::Native)]"
        expect(on_route(route) { answer(_1, code, env: { "CREATURE_CORE" => "off" }) }).to eq [true, false, nil]
      end

      it "runs Lich's Ruby, and says why, when the binary does not load" do
        found = with_broken_binary { |options| on_route(route) { answer(_1, "#{hunt}[lichs, $said]", **options) } }
        expect(found).to match [true, [/did not load.*Lich is using its own/]]
      end
    end
  end

  context "for one game" do
    it "is read by doctor" do
      out = on_route(:one_game) { run_ruby("-r#{_1}/digests", Processes::COMMAND, "doctor", _1).out }
      expect(out.lines.grep(/\A[a-z]/)).to all(match(/ native +as Lich/)).and have_attributes(size: 20)
    end

    it "is native again after a reload of Lich's files and the gem's" do
      code = <<~'RUBY'
        GameLoader.load!("gemstone")
        kobold = Lich::Gemstone::Creature.register("kobold", 1)
        $VERBOSE = nil
        $LOADED_FEATURES.grep(/creature(_base|_core.gemstone)?\.rb/).each { load _1 }
        [native?, CreatureCore.standalone?, Lich::Gemstone::Creature.in_room == [kobold]]
      RUBY
      expect(on_route(:one_game) { answer(_1, code) }).to eq [true, false, true]
    end

    it "gives a script in one game nothing of the other" do
      code = "GameLoader.load!('gemstone'); require 'creature_core/dragonrealms'; defined?(Lich::DragonRealms)"
      expect(on_route(:one_game) { answer(_1, code) }).to be_nil
    end

    it "waits for a creature.rb that starts with the require" do
      found = on_route(:one_game) do |lich|
        answer(lich, "$VERBOSE = true; def Warning.warn(line, **) = respond(line); GameLoader.load!('gemstone'); " \
                     "[CreatureCore.standalone?, native?, $said.to_a.grep(/circular/)]")
      end
      expect(found).to eq [false, true, []]
    end

    it "waits for Lich to choose its game, if it is preloaded" do
      out = on_route(:plain) { run_ruby("-rcreature_core/gemstone", "#{_1}/lich.rbw", "--known").out }
      expect(out).to include("early: nil", "in_room: C", "other game: nil")
    end

    it "keeps the gem's classes and default rules for a program that only names a Lich" do
      found = on_route(:plain) do |lich|
        evaluate("LIB_DIR = '#{lich}/lib'; require 'creature_core/gemstone'; CreatureCore.rules",
                 env: { "LICH_DIR" => lich })
      end
      expect(found).to eq "current"
    end
  end

  context "having dropped its files" do
    { "5.20.1" => ["lich_5_20", nil], "5.21.0" => ["current", nil], "5.23.4" => ["current", nil],
      "5.100.0" => ["current", [/Lich 5.100.0 .* Lich 5.23/]], "6.0.0-beta" => ["current", [/Lich 6.0.0-beta/]] }
      .each do |version, (rules, said)|
      it "gets the #{rules} rules#{" and one line" if said} as #{version}" do
        code = "LICH_VERSION = '#{version}'; %w[gemstone dragonrealms].each { GameLoader.load!(_1) }; " \
               "[CreatureCore.standalone?, CreatureCore.rules, $said, native?]"
        expect(on_route(:dropped, version: "1.0") { answer(_1, code) }).to match [true, rules, said, true]
      end
    end

    it "still has its parser taken over, and given back" do
      code = "GameLoader.load!('dragonrealms'); parser = Lich::Common::XMLParser.new; " \
             "[in_c?(parser, :parse_assess_line), CreatureCore.disable || in_c?(parser, :parse_assess_line)]"
      expect(on_route(:dropped) { answer(_1, code) }).to eq [true, false]
    end

    it "loads no code that it keeps under another name" do
      found = on_route(:dropped) do |lich|
        File.write("#{lich}/lib/gemstone/creature_old.rb", "class CreatureInstance; end")
        answer(lich, "GameLoader.load!('gemstone'); [CreatureCore.standalone?, defined?(CreatureInstance)]")
      end
      expect(found).to eq [true, nil]
    end

    it "goes by version.rb until that has loaded" do
      expect(on_route(:dropped) { answer(_1, "GameLoader.load!('gemstone'); CreatureCore.rules") }).to eq "current"
    end

    it "has its rules, and that line, in doctor" do
      outcome = on_route(:dropped, version: "5.25.0") { command("doctor", _1) }
      expect(outcome.out).to include("GemStone: Lich has no creature code but the gem's, which acts as Lich 5.23",
                                     "Lich 5.25.0 has no creature code of its own")
    end
  end
end
