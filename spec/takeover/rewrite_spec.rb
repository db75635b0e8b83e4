# frozen_string_literal: true

RSpec.describe "known statements inside a changed method", :slow do
  include OnLich

  let(:sync) do
    'require "creature_core"; rat = DR.register(nil, 1); calls = native_calls { rat.sync_crtr_status(TAG) }'
  end
  let(:state) { "[calls.grep(/apply_/), rat.statuses, rat.crtr_flag?(:hostile)]" }

  def after_sync(result = state, &) = on_lich("TAG = { 'prone' => '1', 'hostile' => '1' }; #{sync}; #{result}", &)

  def before_flag_loop(source, line) = source.sub(/^(?= *CRTR_CLASSIFICATION_FLAGS\.each)/, "#{line}\n")

  it "go native, each on its own" do
    expect(after_sync { with_line(_1, "sync_crtr_status", "@edited = 1") })
      .to eq [%w[apply_statuses apply_classification], ["prone"], true]
    expect(after_sync { _1.sub("next add_status(name) if", "next add_status(name, 9) if") })
      .to eq [%w[apply_classification], ["prone"], true]
  end

  it "go native in targets and in_room, which keeps the index" do
    code = 'require "creature_core"; DR.sync(1, { "hostile" => "1" }); found = nil; ' \
           "[native_calls { found = DR.targets + DR.in_room }.grep(/roster/).size, found.size, not_native]"
    answer = on_lich(code) { with_line(with_line(_1, "targets", "@edited = 1"), "in_room", "@edited = 1") }
    expect(answer).to eq [2, 2, %w[filters hostiles]]
  end

  it "stay as they are outside CreatureBase, where their names may mean something else" do
    own = "def room_roster = [1]\ndef in_room(*)\nroom_roster.filter_map { |key| self[key] }\nend"
    code = 'require "creature_core"; DR.sync(1, {}); DR.clear_room; ' \
           "found = nil; [native_calls { found = DR.in_room }.grep(/roster/), found.map(&:id)]"
    expect(on_lich(code, file: "lib/common/creature/creature_facade.rb") { _1.sub(/def in_room.*/, own) })
      .to eq [[], [1]]
  end

  it "do no more than the loops did, though the whole method was native before a reload" do
    expect(on_lich(<<~RUBY)).to eq [%w[apply_statuses apply_classification], false]
      require "creature_core"
      File.write(BASE_FILE, File.read(BASE_FILE).sub(/^ *@ever_hostile = true.*$/, ""))
      reload(/creature_base/)
      [native_calls { DR.sync(1, { "hostile" => "1" }) }.grep(/apply_/), DR[1].ever_hostile?]
    RUBY
  end

  it "use whatever table the method names" do
    code = "CreatureCore::Native.apply_statuses(rat, TAG, { 'hostile' => 'cross' }) && rat.statuses"
    expect(after_sync(code) { with_line(_1, "sync_crtr_status", "@edited = 1") }).to eq %w[prone cross]
  end

  it "obey a return between the loops" do
    expect(after_sync { before_flag_loop(_1, "return if @id == 1") }).to eq [%w[apply_statuses], ["prone"], false]
  end

  it "use an argument as it has been rebound" do
    expect(after_sync { before_flag_loop(_1, "attrs = {}") })
      .to eq [%w[apply_statuses apply_classification], ["prone"], false]
  end

  { "a local that hides a method" => "debug_level = nil", "a local that the loop writes" => "new_value = nil" }
    .each do |what, line|
    it "stay Lich's beside #{what}" do
      expect(after_sync { before_flag_loop(_1, line) }).to eq [%w[apply_statuses], ["prone"], true]
    end
  end

  it "stay Lich's in a method that calls super" do
    expect(after_sync { with_line(_1, "sync_crtr_status", "super if @id == 9") }).to eq [[], ["prone"], true]
  end

  it "go native after text that is not ASCII, and inside another block" do
    answer = after_sync do |source|
      source.sub(/^ *CRTR_STATUS_FLAGS\.each.*?^ {10}end\n/m) { "@note = 'é'; tap do #{_1} end\n" }
    end
    expect(answer).to eq [%w[apply_statuses apply_classification], ["prone"], true]
  end

  describe "may be replaced" do
    let(:lookup) { "room_roster.filter_map { |key| self[key] }" }

    before do
      require "creature_core/takeover/rewrite"
      known = CreatureCore::LichAPI::Statement.new(CreatureCore::Takeover::Source.digest_of(lookup), [], "itself()")
      stub_const("CreatureCore::LichAPI::STATEMENTS", { known: })
    end

    def replaceable?(method)
      file = in_folder("a.rb" => "module A\n#{method}\nend\n") { CreatureCore::Takeover::LichFile.new("#{_1}/a.rb", %w[run]) }
      CreatureCore::Takeover::Rewrite.new(file, file.definitions.find { _1.name == "run" }).possible?
    end

    it("in a plain method") { expect(replaceable?("def run(other)\n#{lookup}\nend")).to be true }

    ["super", "super(1)", "def other = 1", "def self.other = 1", "class << self; end", "alias a b", "undef a",
     "defined?(a)"].each do |line|
      it("in no method with #{line}") { expect(replaceable?("def run\n#{line}\n#{lookup}\nend")).to be false }
    end

    ["def self.run\nLOOKUP\nend", "if 1; def run\nLOOKUP\nend\nend", "def run(room_roster)\nLOOKUP\nend",
     "def run\ntap { |room_roster| LOOKUP }\nend"].each do |method|
      it("nowhere in #{method.inspect}") { expect(replaceable?(method.sub("LOOKUP", lookup))).to be false }
    end

    { "def run(seen)\n%s\nend" => "a local", "def run\ntap { |seen| %s }\nend" => "a block's local" }
      .each do |method, what|
      context "unless they write #{what} that is not their own" do
        let(:lookup) { "room_roster.each { seen = 1 }" }

        it { expect([format(method, lookup), "def run\n#{lookup}\nend"].map { replaceable?(_1) }).to eq [false, true] }
      end
    end
  end

  it "are looked for only in CreatureBase" do
    code = "require 'creature_core'; native_calls { GS.register('a', 1).muckled? }"
    answer = on_lich(code, file: "lib/gemstone/creature.rb") do |source|
      with_line(source, "muckled?", "room_roster.filter_map { |key| self[key] }")
        .sub("def template") { "def room_roster = []\n#{_1}" }
    end
    expect(answer).not_to include("roster_creatures")
  end

  it "leave the method its scope, its literals, its visibility and its lines" do
    code = <<~RUBY
      before = (HOST.send(:in_room, :boom) rescue $!.backtrace.first[/.*:\\d+/])
      require "creature_core"
      after = (HOST.send(:in_room, :boom) rescue [$!.backtrace.first[/.*:\\d+/], $!.message])
      [after == [before, "60 true"], HOST.respond_to?(:in_room), native_calls { HOST.send(:in_room) }.grep(/roster/)]
    RUBY
    answer = on_lich(code) do |source|
      source.sub("{ |key| self[key] }\n          apply_filters(present, names)\n        end") do
        "{ |key|\nself[key] }\nraise \"\#{HOUSEKEEPING_INTERVAL} \#{''.frozen?}\" if names.any?\n" \
          "present\nend\nprivate :in_room"
      end
    end
    expect(answer).to eq [true, false, ["roster_creatures"]]
  end

  it "call a script's overrides, and go when the gem does" do
    answer = after_sync(<<~RUBY) { with_line(_1, "sync_crtr_status", "@edited = 1") }
      HOST.define_method(:add_status) { |name| @status << name.upcase }
      DR.sync(1, { "stunned" => "1" })
      CreatureCore.disable
      [rat.statuses, native_calls { rat.sync_crtr_status(TAG) }.grep(/apply_/)]
    RUBY
    expect(answer).to eq [["STUNNED"], []]
  end

  it "stay Lich's, quietly, if the method cannot be compiled again" do
    code = <<~RUBY
      require "creature_core/takeover/rewrite"
      CreatureCore::Takeover::Rewrite.prepend(Module.new { def compile = raise(SyntaxError) })
      require "creature_core"
      [CreatureCore.status[:hostiles][:partly], in_c?, DR.targets]
    RUBY
    expect(on_lich(code) { with_line(_1, "targets", "@edited = 1") }).to eq [nil, true, []]
  end
end
