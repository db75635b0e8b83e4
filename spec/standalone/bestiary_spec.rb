# frozen_string_literal: true

RSpec.describe Lich::Gemstone::CreatureTemplate do
  let(:kobold) { described_class["Shimmering Kobold"] }

  def with_bestiary(files)
    in_folder(files.transform_keys { |name| "gemstone/creatures/#{name}" }) do |lib|
      stub_const("LIB_DIR", lib)
      Creatures.forget_templates
      yield
    end
  end

  it "reads a template" do
    expect(kobold).to have_attributes(name: "kobold", level: 1, max_hp: 40, has_blood?: true, has_bones?: nil)
    expect(kobold.defense_attributes).to have_attributes(melee: 18, bolt: 5..9, wiz_td: 3..6, immunities: [])
    expect(kobold.attack_attributes.warding_spells).to eq [{ name: "Hex", cs: 10..20 }]
    expect(kobold.treasure).to have_skin
  end

  it "matches messages with placeholders, in lists too" do
    lines = [[:arrival, "A kobold trots in."], [:arrival, "A kobold trots in from the northeast."], [:arrival, "No."],
             [:attack, "A kobold waves her rusty knife at Brenna!"], [:death, "The kobold keels over."]]
    expect(lines.map { |field, line| kobold.messaging.match(field, line) })
      .to eq [{}, { direction: "northeast" }, nil, { pronoun: "her", target: "Brenna" }, {}]
    expect(kobold.messaging.display(:arrival, direction: "up"))
      .to eq "A kobold trots in.\nA kobold trots in from the up."
  end

  it "skips and reports a bad file, and runs none of it" do
    files = { "a_good.rb" => "\uFEFF{ level: 2 }\r\n", "broken.rb" => "{ level: ", "list.rb" => "[1]",
              "sly.rb" => "{ level: exit! }",
              "_creature_template.rb" => "{}" }
    with_bestiary(files) do
      $creature_debug = true
      expect { described_class.load_all }.to output(
        Regexp.new('\A--- error loading template broken: line 1.*list: Template must return a Hash, got Array\n' \
                   '.*sly: line 1: exit! is not a plain literal\n--- loaded 1 creature templates\n\z',
                   Regexp::MULTILINE)
      ).to_stdout
      expect(described_class.all.map(&:name)).to eq ["a good"]
    end
  end

  it "gives the same template before and after loading them all, and the last of two with one key" do
    with_bestiary("a.rb" => '{ name: "ghost", level: 1 }', "b.rb" => "{ level: 2, name: 'ghostly ghost' }",
                  "c.rb" => '{ name: "ghost", ') do
      first = described_class["ghost"]
      expect([first.level, described_class.all]).to eq [2, [first]]
    end
  end

  it "loads once for many threads, and recovers from one that is killed" do
    with_bestiary((1..20).to_h { |number| ["rat_#{number}.rb", "{ level: #{number} }"] }) do
      built = 0
      allow(described_class).to receive(:new).and_wrap_original do |new, data|
        (built += 1) == 10 ? sleep : new.call(data)
      end
      loader = Thread.new { described_class.load_all }
      Thread.pass until built == 10
      loader.kill.join
      results = Array.new(4) { Thread.new { described_class.all } }.map(&:value)
      expect([results.uniq.size, results.first.size]).to eq [1, 20]
    end
  end

  it "has no templates without Lich" do
    count = 'require "creature_core"; Lich::Gemstone::Creature.stats[:templates]'
    expect(evaluate(count, env: { "LICH_DIR" => nil })).to eq 0
  end

  it "reads all of Lich's files as Lich does", :lich, :own_classes, :slow do
    dumps = %w[lich own].map { |mode| evaluate(<<~RUBY, "-r#{Processes::ROOT}/spec/support/subject") }
      Subject.load(#{mode.inspect})
      require "creature_core/tools/export/entry"
      unread = Subject.current_lich? ? [] : CreatureCore::Export::Entry::LATER_FACTS.keys
      templates = Lich::Gemstone::CreatureTemplate
      files = Dir["#{Subject.lich_dir}/lib/gemstone/creatures/*"]
      found = files.map { templates[File.basename(_1, ".rb").tr("_", " ")]&.name }
      [found, templates.all.map { [_1.areas, CreatureCore::Export::Entry.of(_1).except(*unread)] }]
    RUBY
    expect([dumps.last.last.size > 600, dumps.last == dumps.first]).to eq [true, true]
  end

  it "reports damage by name" do
    [[1, "kobold", 10], [2, "kobold", 25], [3, "cave troll", 5]].each do |id, name, damage|
      gemstone(id, name:).add_damage(damage)
    end
    GS[2].mark_fatal_crit!
    expect(GS.damage_report(sort_by: :count).first)
      .to eq(name: "kobold", count: 2, total_damage: 35, average_damage: 17.5, max_damage: 25, fatal_crits: 1)
    expect { GS.print_damage_report(min_samples: 2) }
      .to output("--- Damage report\nkobold: 2 seen, 35 damage (average 17.5, most 25), 1 fatal crits\n").to_stdout
  end
end
