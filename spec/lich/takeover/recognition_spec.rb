# frozen_string_literal: true

RSpec.describe "recognising Lich's methods", :slow do
  include OnLich

  let(:hunt) do
    'require "creature_core"; held = DR.sync("1", { "hostile" => "1", "calmed" => "1" }); ' \
      'DR.sync("2", { "dead" => "1" })'
  end

  it "is all native when only comments, layout and line ends differ" do
    edited = on_lich('require "creature_core"; not_native') do |source|
      with_line(source, "register", "\n# hello").gsub(/^ +/, "\t").gsub("\n", "\r\n")
    end
    expect(edited).to eq []
  end

  it "leaves an edited method to Lich, and none of its neighbours" do
    code = "#{hunt}; [%i[register mark_in_room [] clear_room].map { in_c?(_1) }, " \
           "CreatureCore.status[:registry], DR.targets.size]"
    reason = "ClassMethods#register is not a version that the gem knows"
    expect(on_lich(code) { with_line(_1, "register", "@calls = 1") })
      .to eq [[false, true, true, true], { native: false, reason:, partly: true }, 1]
  end

  it "keeps its index beside a new method that uses the storage, until that is called" do
    answer = on_lich("#{hunt}; [not_native, HOST.newest, not_native, DR.in_room.size]") do |source|
      source.sub(/^(?= *def all =)/, "def newest = instances.keys.max\n")
    end
    expect(answer).to eq [[], 2, ["registry"], 2]
  end

  it "lets an edited has_status? decide what filters match" do
    answer = on_lich("#{hunt}; [not_native, DR.in_room(:prone).map(&:id)]") do |source|
      with_line(source, "has_status?", "return @id == 2")
    end
    expect(answer).to eq [["statuses"], [2]]
  end

  it "says which method is missing" do
    answer = on_lich("#{hunt}; CreatureCore.status[:statuses][:reason]") { _1.sub("def statuses", "def states") }
    expect(answer).to eq "InstanceMethods#statuses is not there"
  end

  it "keeps what a script overrode first" do
    expect(on_lich(<<~RUBY)).to match [[], /add_status has been redefined by -e/]
      BASE::InstanceMethods.class_eval { def add_status(*) = nil }
      #{hunt}
      [held.statuses, CreatureCore.status[:statuses][:reason]]
    RUBY
  end

  it "does not take an alias of another method for the one in the file" do
    code = "BASE::InstanceMethods.alias_method(:last_seen_at, :health); #{hunt}; not_native"
    expect(on_lich(code)).to eq ["registry"]
  end

  it "does not take an alias of another attribute for the one in the file" do
    code = "HOST.alias_method(:created_at, :name); #{hunt}; DR.all.each { _1.name = Time.at(0) }; DR.cleanup_old"
    expect(on_lich(code, revision: :original)).to eq 2
  end

  { "body" => ["def has_status?(given)\n", "def has_status?(given)\nreturn :older\n"],
    "parameters" => ["def has_status?(given)\n", "def has_status?(given, *)\n"] }.each do |part, (newer, older)|
    it "goes by the running code when the file has a newer method #{part}" do
      answer = on_lich(<<~RUBY) { |source| source.sub(newer, older) }
        File.write(BASE_FILE, File.read(BASE_FILE).sub(#{older.inspect}, #{newer.inspect}))
        require "creature_core"
        [in_c?(:has_status?, DR.register(nil, 1)), CreatureCore.status[:statuses][:reason]]
      RUBY
      expect(answer).to match [false, /has_status\? on disk is not what Lich is running/]
    end
  end

  it "takes over again after a TracePoint on C calls, which changes how Ruby lists bytecode" do
    code = "#{hunt}; TracePoint.new(:c_call) { nil }.enable { 1.itself }; CreatureCore.enable; not_native"
    expect(on_lich(code)).to eq []
  end

  it "takes over although an update has moved the lines" do
    shift = "File.write(BASE_FILE, File.read(BASE_FILE).sub('module Lich', \"\\n\\nmodule Lich\"))"
    expect(on_lich("#{shift}; #{hunt}; not_native"))
      .to eq []
  end

  it "leaves a file that uses refinements to Lich" do
    expect(on_lich("#{hunt}; in_c?") { _1.sub("module Lich", "using Module.new\nmodule Lich") }).to be false
  end

  it "asks a `targets` that is Lich's only once for a whole query" do
    answer = on_lich(<<~RUBY) { with_line(_1, "targets", "$asked += 1") }
      #{hunt}
      (3..9).each { DR.sync(_1, { "hostile" => "1" }) }
      room = CreatureCore.room(DR)
      $asked = 0
      [room.query(:targetable).count, room.to_h[:creatures].count { _1[:targetable] }, $asked]
    RUBY
    expect(answer).to eq [8, 8, 2]
  end

  it "tells native, partly native and Lich's apart in doctor" do
    files = StandInLich.files
    files[StandInLich::BASE] = with_line(files[StandInLich::BASE], "in_room", "@seen = 1")
    files["lib/common/xmlparser.rb"] = files["lib/common/xmlparser.rb"].sub("text.to_s", "text")
    out = in_folder(files) { run_ruby("-r#{_1}/digests", Processes::COMMAND, "doctor", _1).out }
    expect(out)
      .to match(/^registry +native +as Lich 5.23$/).and match(/^filters +partly native +ClassMethods#in_room is not/)
      .and match(/^assess +Lich's +XMLParser#parse_assess_line is not/)
  end
end
