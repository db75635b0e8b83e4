# frozen_string_literal: true

RSpec.describe "known statements inside a changed method", :slow do
  include OnLich

  let(:sync) do
    'require "creature_core"; rat = DR.register(nil, 1); calls = native_calls { rat.sync_crtr_status(TAG) }'
  end
  let(:state) { "[calls.grep(/apply_/), rat.statuses, rat.crtr_flag?(:hostile)]" }

  def after_sync(result = state, &) = on_lich("TAG = { 'prone' => '1', 'hostile' => '1' }; #{sync}; #{result}", &)

  def before_flag_loop(source, line) = source.sub(/^(?= *CRTR_CLASSIFICATION_FLAGS\.each)/, "#{line}\n")

  it "go native together, or each on its own" do
    expect(after_sync { _1.sub("@ever_hostile = true if", "@edited = 1 if") }).to eq [%w[apply_tag], ["prone"], true]
    expect(after_sync { before_flag_loop(_1, "@edited = 1") })
      .to eq [%w[apply_statuses apply_classification], ["prone"], true]
    expect(after_sync { _1.sub("next add_status(name) if", "next add_status(name, 9) if") })
      .to eq [%w[apply_classification], ["prone"], true]
  end

  it "go native in targets and in_room, which keeps the index" do
    code = 'require "creature_core"; DR.sync(1, { "hostile" => "1" }); found = nil; ' \
           "[native_calls { found = DR.targets + DR.in_room }.grep(/roster/).size, found.size, not_native]"
    answer = on_lich(code) { _1.gsub(/^(?= *apply_filters\()/, "@edited = 1\n") }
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
    expect(on_lich(<<~RUBY)).to eq [%w[apply_tag], false]
      require "creature_core"
      File.write(BASE_FILE, File.read(BASE_FILE).sub(/^ *@ever_hostile = true.*$/, "@edited = 1"))
      reload(/creature_base/)
      [native_calls { DR.sync(1, { "hostile" => "1" }) }.grep(/apply_/), DR[1].ever_hostile?]
    RUBY
  end

  it "use whatever table the method names" do
    code = "CreatureCore::Native.apply_statuses(rat, TAG, { 'hostile' => 'cross' }) && rat.statuses"
    expect(after_sync(code) { before_flag_loop(_1, "@edited = 1") }).to eq %w[prone cross]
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

  it "keep the index through a register and a [] that have changed" do
    code = 'require "creature_core"; rat = DR.register(nil, "7"); ' \
           "[DR[7].equal?(rat), DR.register(nil, 7).equal?(rat), DR.all.size, " \
           "CreatureCore::Native.indexes?(HOST), not_native]"
    answer = on_lich(code) do |source|
      source.sub("newly_here = mark", "@seen = newly_here = mark").sub("(id) = instances[id.to_i()]", '\0 || nil')
    end
    expect(answer).to eq [true, true, 1, true, %w[registry]]
  end

  it "leave one target of several to Ruby" do
    code = 'require "creature_core"; DR.register(nil, 7); DR[7].id'
    expect(on_lich(code) { _1.sub("instances[id.to_i()] = instance", "instances[id.to_i], = [instance]") }).to eq 7
  end

  describe "in the assess parser" do
    def parsed(gem: true, &edit)
      on_lich(<<~RUBY, file: "lib/common/xmlparser.rb", &edit)
        #{'require "creature_core"' if gem}
        rows = ["A rat (1: prone) is moving to flank a bat (2) at pole weapon range. | F", "You (off balance) are " \
                "facing a rat (1) at melee range.", "Corwin () is behind you at missile range.", "No row."]
        found = nil
        parse = -> { found = rows.map { Subject.parser.parse_assess_line(_1, %w[-5 6]) } }
        [#{gem ? "native_calls(&parse).grep(/assess/).size" : "parse.call && 0"}, found]
      RUBY
    end

    def ending_with(source, line) = source.sub(/^(?= *entry\.update)/, "#{line}\n")

    it "read the row, and give the rest of the method its variables" do
      edit = -> { ending_with(_1, "entry[:near] = range == :melee") }
      expect(parsed(&edit)).to eq [4, parsed(gem: false, &edit).last]
    end

    ["position", "$~&.to_a", "Regexp.last_match&.to_a", "binding.local_variable_get(:position)"].each do |code|
      it "stay Lich's if the rest reads #{code}" do
        edit = -> { ending_with(_1, "entry[:more] = #{code}") }
        expect(parsed(&edit)).to eq parsed(gem: false, &edit)
      end
    end

    it "stay Lich's if a constant that they name has changed" do
      edit = -> { ending_with(_1, "entry[:more] = 1").sub("=>:pole", "=>:reach") }
      expect(parsed(&edit)).to eq parsed(gem: false, &edit)
    end
  end

  it "write all of an assess but the name" do
    code = 'require "creature_core"; rat = nil; row = { id: 1, name: "Rat", status: "cursed", range: :pole }; ' \
           "[native_calls { rat = DR.feed_assess(row) }.grep(/assess/), rat.name, rat.range, rat.conditions]"
    expect(on_lich(code, file: "lib/dragonrealms/creature.rb") { _1.sub(".to_s.downcase\n", ".to_s.upcase\n") })
      .to eq [%w[apply_assess_details], "RAT", "pole", %w[cursed]]
  end

  it "report a tag while debugging" do
    code = "said = []; rat.define_singleton_method(:respond) { said << _1 }; $creature_debug = :all; " \
           "[native_calls { rat.sync_crtr_status(TAG) }.grep(/report/), said]"
    expect(after_sync(code) { before_flag_loop(_1, "@edited = 1") }).to eq [%w[report_tag], ["---  (1): crtrStatus: 2"]]
  end

  describe "may be replaced" do
    let(:lookup) { "room_roster.filter_map { |key| self[key] }" }

    before do
      require "creature_core/lich/takeover/rewrite"
      digest = CreatureCore::Takeover::Source.digest_of(lookup)
      known = CreatureCore::LichAPI::Statement.new(digest:, home: "A", locals: [], call: "itself()", gives: [])
      stub_const("CreatureCore::LichAPI::STATEMENTS", { known: })
    end

    def replaceable?(method)
      file = in_folder("a.rb" => "module A\n#{method}\nend\n") do |folder|
        CreatureCore::Takeover::LichFile.new("#{folder}/a.rb", { "A" => %w[run] })
      end
      CreatureCore::Takeover::Rewrite.new(file, file.definitions.find { _1.name == "run" }, []) { true }.possible?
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
    answer = after_sync(<<~RUBY) { before_flag_loop(_1, "@edited = 1") }
      HOST.define_method(:add_status) { |name| @status << name.upcase }
      DR.sync(1, { "stunned" => "1" })
      CreatureCore.disable
      [rat.statuses, native_calls { rat.sync_crtr_status(TAG) }.grep(/apply_/)]
    RUBY
    expect(answer).to eq [["STUNNED"], []]
  end

  it "stay Lich's, quietly, if the method cannot be compiled again" do
    code = <<~RUBY
      require "creature_core/lich/takeover/rewrite"
      CreatureCore::Takeover::Rewrite.prepend(Module.new { def compile = raise(SyntaxError) })
      require "creature_core"
      [CreatureCore.status[:hostiles][:partly], in_c?, DR.targets]
    RUBY
    expect(on_lich(code) { with_line(_1, "targets", "@edited = 1") }).to eq [nil, true, []]
  end
end
