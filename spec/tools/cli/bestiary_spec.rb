# frozen_string_literal: true

RSpec.describe "creature_core bestiary" do
  def with_templates(files, *arguments)
    Creatures.forget_templates
    placed = files.transform_keys { "lib/gemstone/creatures/#{_1}.rb" }
    in_folder(placed) { command("bestiary", "--lich", _1, *arguments) }
  end

  it "keeps the keys of Lich 5.23's templates, in every form" do
    files = { "eel" => '{name: "eel", limbs: false, boss_type: "pack", equipment: ["a cap"], ' \
                       'areas: [{name: "Weir", uids: [3..5]}]}' }
    expect(JSON.parse(with_templates(files, "eel", "--format", "json").out, symbolize_names: true))
      .to include(has_limbs: false, boss_type: "pack", equipment: ["a cap"],
                  uids: [{ name: "Weir", rooms: [{ min: 3, max: 5 }] }])
    expect(with_templates(files, "eel").out)
      .to match(/^uids +Weir \(rooms 3-5\)\nhas limbs +no\nboss type +pack\nequipment +a cap$/)
    expect(JSON.parse(with_templates(files, "--format", "onlyworlds").out).dig("Creature", 0, "description"))
      .to eq "has_limbs: false\nboss_type: pack\nequipment: a cap"
  end

  ["family: (1..)", "speed: 1e999", 'areas: "\xFF"', "messaging: 5", "level: rand"].each do |odd|
    it "says in one line that a template with #{odd} is odd, and lists the others" do
      expect(with_templates({ "eel" => %({name: "eel", #{odd}}), "rat" => '{name: "rat"}' }, "--format", "json"))
        .to have_attributes(status: 0, out: /"rat"/, err: /\A.*eel.*\n\z/)
    end
  end

  around do |example|
    files = Dir["#{Creatures::TEMPLATES}/*"].to_h { ["lib/gemstone/creatures/#{File.basename(_1)}", File.read(_1)] }
    in_folder(files) do |lich|
      @lich = lich
      example.run
    end
  end

  before { Creatures.forget_templates }

  def bestiary(*arguments) = command("bestiary", "--lich", @lich, *arguments)

  def json(*arguments) = JSON.parse(bestiary(*arguments).out)

  it "lists by level" do
    expect(bestiary.out.lines.drop(1).map { _1[/[a-z]+(?: [a-z]+)?/] }).to eq ["kobold", "cave troll", "animated slush"]
  end

  it "narrows by level and area" do
    narrowed = [%w[--level 2-20], %w[--area meadow]].map { |options| json("--format", "json", *options) }
    expect(narrowed.map { |list| list.map { _1["name"] } }).to eq [["cave troll"], ["kobold"]]
  end

  it("shows one") { expect(bestiary("a", "Kobold").out).to match(/^max hp +40$/).and include("bolt 5-9") }

  it "suggests near names" do
    expect(bestiary("kobld")).to have_attributes(status: 1, err: /did you mean kobold\?/)
    expect(bestiary("--area", "Old Quary")).to have_attributes(status: 1, err: /did you mean Old Quarry\?/)
  end

  it "says where the bestiary comes from" do
    expect(command("bestiary", "--lich", __dir__)).to have_attributes(status: 1, err: /no bestiary in/)
  end

  describe "--format onlyworlds" do
    let(:world) { json("--format", "onlyworlds") }
    let(:kobold) { world["Creature"].find { _1["name"] == "kobold" } }

    def named(category, links) = [*links].map { |id| world[category].find { _1["id"] == id }.fetch("name") }

    it "writes a Creature and what it links to" do
      expect(kobold).to include("challenge_rating" => 1, "hit_points" => 40, "armor_class" => 18, "weight" => nil)
      expect([named("Location", kobold["location"]), named("Ability", kobold["actions"])])
        .to match [["Practice Meadow"], include("Hex")]
      expect(named("Species", kobold["species"]).size).to eq 1
    end

    it "leaves unknown values null" do
      expect(world["Creature"].last).to include("name" => "animated slush", "challenge_rating" => nil, "height" => nil)
    end

    it "has ids that never change" do
      alone = json("kobold", "--format", "onlyworlds")["Creature"].first
      expect([kobold["id"], alone["id"]]).to all(eq("01900000-0000-70f1-8701-b02901023617"))
    end

    it "writes a replay's room, with no estimate passed off as known" do
      log = Wire.list(Wire.gemstone_item(1, "imp", :prone), Wire.gemstone_item(2, "imp", :dead, maxhealth: 70))
      creatures = JSON.parse(command("replay", "--format", "onlyworlds", input: log).out)["Creature"]
      expect(creatures.map { _1.values_at("status", "hit_points") }).to eq [["alive, prone", nil], ["dead", 70]]
    end
  end
end
