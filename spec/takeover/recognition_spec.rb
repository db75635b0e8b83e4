# frozen_string_literal: true

RSpec.describe "taking over the real Lich", :lich, :slow do
  let(:base) { "lib/common/creature/creature_base.rb" }
  let(:hunt) { 'held = DR.sync("1", { "hostile" => "1", "calmed" => "1" }); DR.sync("2", { "dead" => "1" })' }

  # Runs code on a copy of Lich's creature files, whose base file the block may edit.
  def on_lich(code)
    names = [base, *%w[common/xmlparser common/xml_entities gemstone/creature gemstone/creatures/kobold
                       dragonrealms/creature
                       dragonrealms/drinfomon/drvariables].map { |name| "lib/#{name}.rb" }]
    files = names.to_h { |name| [name, File.read(File.join(Subject.lich_dir, name), encoding: "UTF-8")] }
    files[base] = yield(files[base]) if block_given?
    in_folder(files) do |lich|
      evaluate(<<~RUBY, "-r#{Processes::ROOT}/spec/support/subject", env: { "LICH_DIR" => lich })
        Subject.load("lich", patches: false)
        DR = Lich::DragonRealms::Creature
        BASE = "#{lich}/#{base}"
        def not_native = CreatureCore.status.reject { |_, unit| unit[:native] }.keys
        def in_c? = DR.method(:in_room).source_location.nil?
        #{code}
      RUBY
    end
  end

  def with_line(source, method, line) = source.sub(/^ *def #{Regexp.escape(method)}\(.*\n/) { "#{_1}#{line}\n" }

  it "passes the module's specs" do
    rspec = Gem.bin_path("rspec-core", "rspec")
    outcome = run_ruby(rspec, "#{Processes::ROOT}/spec/module", env: { "SUBJECT" => "takeover" })
    expect(outcome).to have_attributes(status: 0, out: /\d{2,} examples, 0 failures/)
  end

  it "is all native when only comments, layout and line ends differ" do
    edited = on_lich('require "creature_core"; not_native') do |source|
      with_line(source, "register", "\n# hello").gsub(/^ +/, "\t").gsub("\n", "\r\n")
    end
    expect(edited).to eq []
  end

  { "an edited register" => ->(source) { with_line(source, "register", "@calls = 1") },
    "a new method that uses instances" => ->(source) { source.sub(/^(?= *def all$)/, "def newest = instances.max\n") } }
    .each do |what, edit|
    it "leaves only the registry to Lich after #{what}" do
      answer = on_lich("require 'creature_core'; #{hunt}; [not_native, DR.targets(:calm).map(&:id)]") do |source|
        instance_exec(source, &edit)
      end
      expect(answer).to eq [["registry"], [1]]
    end
  end

  it "lets an edited has_status? decide what filters match" do
    answer = on_lich("require 'creature_core'; #{hunt}; [not_native, DR.in_room(:prone).map(&:id)]") do |source|
      with_line(source, "has_status?", "return @id == 2")
    end
    expect(answer).to eq [["statuses"], [2]]
  end

  it "tracks and filters a flag added to the tables" do
    code = 'require "creature_core"; DR.sync(1, { "burning" => "1" }); [not_native, DR.in_room(:ablaze).size]'
    answer = on_lich(code) do |source|
      source.sub("CRTR_STATUS_FLAGS = {") { "#{_1} 'burning' => 'ablaze'," }
    end
    expect(answer).to eq [[], 1]
  end

  it "keeps what a script overrode first" do
    expect(on_lich(<<~RUBY)).to match [[], /add_status has been redefined by -e/]
      Lich::Common::CreatureBase::InstanceMethods.class_eval { def add_status(*) = nil }
      require "creature_core"
      #{hunt}
      [held.statuses, CreatureCore.status[:statuses][:reason]]
    RUBY
  end

  it "goes by the code that is running when the file has been updated since" do
    answer = on_lich(<<~RUBY) { |source| with_line(source, "has_status?", "return :older") }
      File.write(BASE, File.read(BASE).sub("return :older", ""))
      require "creature_core"
      [DR.register(nil, 1).has_status?(:prone), CreatureCore.status[:statuses][:reason]]
    RUBY
    expect(answer).to match ["older", /not what Lich is running/]
  end

  it "keeps every creature through on, off, on and a reload" do
    expect(on_lich(<<~RUBY)).to eq([true, false, true, true].map { |native| [native, native, true, [1, 2]] } << 0)
      #{hunt}
      steps = [-> { require "creature_core" }, -> { CreatureCore.disable }, -> { CreatureCore.enable },
               -> { Subject.quietly { $LOADED_FEATURES.grep(/creature.*\\.rb\\z|xmlparser/).each { load _1 } } }]
      steps.map { |step| step.call.then { [in_c?, not_native.empty?, DR.targets(:calm) == [held], DR.in_room.map(&:id)] } } <<
        ObjectSpace.each_object(TracePoint).count(&:enabled?)
    RUBY
  end

  it "recognises again after a reload that brings new code" do
    expect(on_lich(<<~RUBY)).to eq [["registry"], [1, 2, 3]]
      require "creature_core"
      #{hunt}
      File.write(BASE, File.read(BASE).sub(/def all$/) { "def all\\n@asked = true" })
      Subject.quietly { load BASE }
      DR.register(nil, 3)
      [not_native, DR.all.map(&:id)]
    RUBY
  end

  it "loses nothing to a thread that registers all the while" do
    expect(on_lich(<<~RUBY)).to eq [0, true]
      require "creature_core"
      DR.configure(max_size: 10**7)
      made = []
      parser = Thread.new { loop { DR.clear_room || made << DR.register(nil, made.size); Thread.pass if rand(50).zero? } }
      parser.priority = -3
      10.times { CreatureCore.disable; sleep 0.002; CreatureCore.enable; sleep 0.002 }
      parser.kill.join
      [made.count { |creature| !DR[creature.id].equal?(creature) }, made.size > 100]
    RUBY
  end

  it "loads the bestiary, and refuses to change the rules" do
    expect(on_lich(<<~RUBY)).to eq [["kobold"], "CreatureCore::Error"]
      require "creature_core"
      [Lich::Gemstone::CreatureTemplate.class_variable_get(:@@templates).keys, ((CreatureCore.rules = :current) rescue $!.class.name)]
    RUBY
  end

  it "gives events and queries on code that is not native" do
    edited = %w[register sync_crtr_status targets]
    answer = on_lich(<<~RUBY) { |source| edited.reduce(source) { |text, name| with_line(text, name, "@edited = 1") } }
      require "creature_core"
      room = CreatureCore.room(DR)
      events = room.subscribe(:entered, :died)
      #{hunt}
      CreatureCore.disable
      DR.sync(3, { "hostile" => "1" })
      [Array.new(4) { events.next(timeout: 0).type }, room.query(:targetable).map(&:id)]
    RUBY
    expect(answer).to eq [%w[entered entered died entered], [1, 3]]
  end
end
