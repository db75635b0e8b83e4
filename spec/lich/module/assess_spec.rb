# frozen_string_literal: true

RSpec.describe "assess rows", rules: :lich_5_20 do
  def parse(text, links = %w[1 2]) = Subject.parser.parse_assess_line(text, links)

  def assessed(status) = DR.feed_assess(parse("A rat (1: #{status}) is facing you at melee range."))

  it "reads every field, in Lich's order" do
    entry = parse("A jeol moradu (3: cursed and off balance) is behind a rat (2) at pole weapon range.  | F\r\n")
    expected = { name: "A jeol moradu", id: "1", number: 3, status: "cursed and off balance", relation: "behind",
                 target: "a rat", target_id: "2", target_number: 2, range: :pole, self: false, pc: false }
    expect(entry.to_a).to eq expected.to_a
  end

  it "tells you and other players from creatures" do
    expect(parse("You (solidly balanced) are facing a rat (1) at melee range."))
      .to include(self: true, id: nil, target_id: "1")
    expect(parse("Brenna (nimbly balanced) is moving to flank you at missile range.", ["-5"]))
      .to include(pc: true, relation: "flanking", target_id: nil)
  end

  it "takes out a face hint that ends an earlier line" do
    expect(parse("A rat (1: prone) is facing you | F\n at melee range.")).to include(target: "you")
  end

  it "is the gem's too, for two or three arguments" do
    [[""], ["", [], {}, 1]].each do |given|
      expect { CreatureCore.parse_assess_line(*given) }.to raise_error(ArgumentError)
    end
  end

  it "reads numbers of any length" do
    entry = parse("A rat (#{2**32}: prone) is facing a bat (#{10**40}) at melee range.")
    expect(entry).to include(number: 2**32, target: "a bat", target_number: 10**40)
  end

  it "gives nil for anything else" do
    others = ["", nil, "You assess your combat situation...", "(You are also defending against a rat.)"]
    expect(others.map { |text| parse(text) }).to all(be_nil)
  end

  %w[BINARY UTF-8 Windows-1252].each do |encoding|
    it "keeps #{encoding}" do
      text = "An élan (1: off balance) is facing you at melee range."
      entry = parse(encoding == "BINARY" ? text.b : text.encode(encoding))
      creature = DR.feed_assess(entry)
      strings = [*entry.values_at(:name, :status, :target), creature.noun, creature.balance]
      expect(strings.map(&:encoding)).to all(eq(Encoding.find(encoding)))
    end
  end

  { "facing\u00A0" => ["facing\u00A0", nil], "facing \u00A0" => ["facing", "\u00A0"],
    "moving behind\u00A0\t\u00A0" => ["moving behind", "\u00A0"] }.each do |position, expected|
    it "reads #{position.dump} as Lich does, in an encoding where a no-break space matches \\s" do
      entry = parse("A rat (1: prone) is #{position}\0 at melee range.".encode("Windows-1252"))
      expect(entry.values_at(:relation, :target).map { _1&.encode("UTF-8") }).to eq expected
    end
  end

  ["moving behind", "moving beside", "moving in front of", "moving to the left of", "moving to face"].each do |relation|
    it "finds the target of #{relation}" do
      entry = parse("A rat (4: solidly balanced) is #{relation} Corwin at pole weapon range.")
      expect(entry).to include(relation:, target: "Corwin", target_id: "2")
    end
  end

  { "hopelessly unbalanced" => ["hopelessly", [], true],
    "cursed and completely unbalanced" => ["completely", ["cursed"], true],
    "immobile, friendly and slightly off balance" => ["slightly off", ["friendly"], true],
    "extremely imbalanced and poisoned" => ["extremely", ["poisoned"], true],
    "nimbly balanced" => ["nimbly", [], false],
    "cursed" => [nil, ["cursed"], false] }.each do |status, expected|
    it "reads #{status}" do
      creature = assessed(status)
      expect([creature.balance, creature.conditions, creature.off_balance?]).to eq expected
    end
  end

  it "takes an entry's keys in any order, and its default for those that are missing" do
    entry = parse("A rat (4: off balance) is behind a bat (2) at melee range.")
    expected = { name: "a rat", assess_number: 4, relation: "behind", target_number: 2, range: :melee }
    entry.size.times do |turn|
      DR.clear
      expect(DR.feed_assess(entry.to_a.rotate(turn).to_h)).to have_attributes(expected)
    end
    expect(DR.feed_assess(Hash.new(:unsaid).update(entry.except(:range))).range).to eq :unsaid
  end

  it "keeps an assessed name over the room list's" do
    creature = assessed("solidly balanced")
    creature.apply_room_name("a bat")
    expect([creature.name, creature.noun]).to eq ["a rat", "rat"]
  end

  it "gets through text that makes a backtracking matcher quadratic", :slow do
    traps = [" (" * 300_000, "a (b) is c " * 100_000, "a#{" " * 1_000_000}b", "a | " * 300_000]
    expect(traps.map { |text| parse(text) }).to all(be_nil)
  end
end
