# frozen_string_literal: true

RSpec.describe "what a bug report needs", :slow do
  include OnLich

  let(:heading) do
    ["Gem: #{CreatureCore::VERSION}", /\ARuby: ruby #{RUBY_VERSION}/, "Lich: 5.99.0", "Platform: #{RUBY_PLATFORM}",
     /\ADirect access: (?:on|off)/]
  end

  def in_game(code, ...) = on_lich("LICH_VERSION = '5.99.0'; require 'creature_core/script'; #{code}", ...)

  describe "creature_core report" do
    def report(files, env: {}, **options)
      in_folder(files.transform_keys { "Zoë Smith/#{_1}" }) do |folder|
        run_ruby(Processes::COMMAND, "report", env: { "LICH_DIR" => "#{folder}/Zoë Smith", **env }, **options)
      end
    end

    it "gives the versions, and each method that is not native with its digest" do
      files = StandInLich.files.merge("lib/version.rb" => "LICH_VERSION = '5.99.0'")
      lines = report(files).out.lines(chomp: true)
      digest = in_folder(files) do |lich|
        CreatureCore::Checkout.new(lich).recognition(CreatureCore::Game::ALL).digests["ClassMethods#register"]
      end
      expect(lines.first(6)).to match [*heading, /\AMethods that are not native: #{lines.size - 6} of \d+\z/]
      expect(lines).to include(/\A  ClassMethods#register \(#{digest}\): .* is not a version that the gem knows\z/)
    end

    it "still reports, and names no folder, when the binary and Lich's files are broken" do
      outcome = with_broken_binary { report(StandInLich.files.merge(StandInLich::BASE => "def"), **_1) }
      expect(outcome).to have_attributes(status: 0, out: /extension did not load.*^Methods: creature_base.rb cannot/m)
      expect(outcome.out).not_to match(%r{Smith|\w/\w})
    end

    it "needs no Lich, and tells when direct access has been turned off" do
      expect(report({}, env: { "LICH_DIR" => nil, "CREATURE_CORE_DIRECT_ACCESS" => "off" }))
        .to have_attributes(status: 0, out: /^Lich: no folder was given\n.*\nDirect access: off\n\z/)
    end
  end

  describe "in the game" do
    it "has the same, whether the gem is on or off" do
      code = "%w[on report off report version].map { CreatureCore::Script.run(_1) }"
      _, on, _, off, version = in_game(code) { with_line(_1, "in_room", "@edited = 1") }
      expect(on).to match [*heading, /not native: 1 of/, /\A  ClassMethods#in_room \(\h{16}\): .*; partly native\z/]
      expect([off - on, on - off, version]).to match [[/\AThe gem is off/], [], ["version #{CreatureCore::VERSION}"]]
    end

    it "tells of overrides from before and after the takeover, and names no script" do
      lines = in_game(<<~RUBY).drop(6)
        BASE::ClassMethods.module_eval("def clear_room = nil", "/home/zoe/Zoe_hunts.lic")
        CreatureCore.enable
        HOST.class_eval("def has_status?(_) = true", "Zoe_hunts.lic")
        CreatureCore::Script.run("report")
      RUBY
      expect(lines).to contain_exactly(/#clear_room .*redefined by other code\z/, /#has_status\? .*overridden by other/)
    end

    it "tells when Ruby code has reached Lich's storage" do
      expect(in_game("CreatureCore.enable; HOST.send(:instances); CreatureCore::Script.run('report')").last)
        .to eq "Lookups are slower: Ruby code is using Lich's own storage"
    end
  end

  describe "Lich's debug log" do
    def logged(env: {}) = in_game("$log = []; def Lich.log(line) = $log << line; require 'creature_core'; $log", env:)

    it "gets one line from the takeover" do
      expect(logged).to eq ["info: creature_core #{CreatureCore::VERSION} is on; 11 of 11 parts native"]
      expect(logged(env: { "CREATURE_CORE" => "off" })).to match [/is off: CREATURE_CORE=off is set\z/]
    end

    it "cannot keep the gem off" do
      expect(in_game("def Lich.log(_) = raise(Errno::ENOSPC); [CreatureCore.enable, in_c?]")).to eq [true, true]
    end
  end
end
