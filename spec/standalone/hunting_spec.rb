# frozen_string_literal: true

RSpec.describe "what a hunting script asks of a creature" do
  it "rounds every percentage as Ruby does", :slow do
    creature = gemstone(1)
    wrong = [*1..120, 400, 2000].flat_map { |most| [*-2..most].product([most]) }.reject do |left, most|
      creature.instance_variable_set(:@health, left)
      creature.instance_variable_set(:@max_health, most)
      creature.hp_percent.to_s == (left.to_f / most * 100).round(1).to_s
    end
    expect(wrong).to eq []
  end

  it "keeps unarmed combat's facts until their last moment, and no longer" do
    travel(0)
    creature = gemstone(1).tap { _1.set_ucs_position("good") }.tap { _1.set_ucs_tierup("jab") }.tap(&:smite!)
    answers = [15, 1, 104, 1].map { travel(_1) && [creature.smote?, creature.ucs_position, creature.ucs_tierup] }
    expect(answers).to eq [[true, 2, "jab"], [false, 2, "jab"], [false, 2, "jab"], [false, nil, nil]]
  end

  it "tells many timers apart, however often they are read and wherever their Times have moved", :slow do
    travel(0)
    creatures = (1..300).map { |id| gemstone(id).tap { _1.add_status(:web, id) } }
    counts = Array.new(3) do
      Creatures.move_every_object
      travel(100) && creatures.count { _1.has_status?(:web) }
    end
    expect(counts).to eq [200, 100, 0]
  end

  it "matches short ASCII words as it does any others", :slow do
    random = Random.new(1)
    pieces = ["a", "An", "THE", "some", "rat", "Rat", "big", " ", " ", "  ", "\t", "\0"]
    texts = Array.new(9000) { Array.new(random.rand(7)) { pieces.sample(random:) }.join }
    answers = texts.each_slice(3).map do |name, noun, words|
      creature = Lich::DragonRealms::CreatureInstance.new(1, noun, name)
      [words, Class.new(String).new(words)].map { creature.matches?(_1) }
    end
    expect(answers.uniq).to contain_exactly([true, true], [false, false])
  end

  it "follows a new NAME_ARTICLE, even in a query that was made before", if: RUBY_VERSION >= "3.2" do
    expect(evaluate(<<~RUBY)).to eq [[false, 0], [true, 1]]
      require "creature_core"
      rat = Lich::DragonRealms::Creature.register("big rat", 1, "rodent")
      query = CreatureCore.room(:dr).query(named: "one big rat")
      [nil, /\\Aone /].map do |article|
        CreatureCore::Patch.new.set_constant(rat.class, :NAME_ARTICLE, article) if article
        [rat.matches?("one big rat"), query.count]
      end
    RUBY
  end

  it "gives ids of a large room that a script may change freely" do
    host = Lich::Gemstone::CreatureInstance
    (1..200).each { |id| gemstone(id) }
    changed, kept = Array.new(2) { host.current_room_ids }
    changed.reverse!
    gemstone(201)
    expect([kept, host.current_room_ids]).to eq [[*1..200], [*1..201]]
  end
end
