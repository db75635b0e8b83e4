# frozen_string_literal: true

RSpec.describe "ignore lists" do
  include Wire

  let(:dr) { CreatureCore.room(DR) }
  let(:gs) { CreatureCore.room(GS) }

  def play(*items)
    tags = (1..items.size).map { status(_1, :hostile) }.join
    CreatureCore::Feed.new(game: :dr) << (list(*items) + tags + prompt)
  end

  %i[lich_5_20 current].each do |rules|
    context "under the rules #{rules}", rules: do
      { "wolf" => "a grey wolf", "Panther" => "a sleek panther with violet eyes", "wisp" => "a wisp glowing with rage",
        "warrior" => "an alfar warrior clad in mail", "naga" => "a lesser naga under a hood",
        "leopard" => "a sinewy leopard under a tree" }.each do |noun, name|
        it "know #{name} as #{noun}, with no link" do
          play(bold("a bog rat"), bold(name))
          expect([ids(dr.query(except: noun)), ids(dr.query(named: noun))]).to eq [[1], [2]]
        end
      end

      it "find a GemStone noun in the name only if the game sent none" do
        GS.register("cave troll", 1)
        GS.register("servant of the troll", 2, "servant")
        expect(ids(gs.query(except: "troll"))).to eq [2]
      end

      it "let no creature by whose name is not known, in either game" do
        [DR, GS].product([nil, "", "a ", "Some ", "a rat"].each_with_index.to_a) do |game, (name, id)|
          game.register(name, id, "rat")
        end
        filters = [{ except: "crab" }, { not_named: "crab" }, :not_unnamed]
        expect([dr, gs].product(filters).map { |room, filter| ids(room.query(filter)) }).to all eq [4]
      end

      it "let such a creature by while they have no entries, and never take it for an entry" do
        DR.sync(1, {})
        filters = [{ except: nil }, { except: [" "] }, :unnamed, { named: "crab" }, { not_except: "crab" }]
        expect(filters.map { dr.query(_1).count }).to eq [1, 1, 1, 0, 0]
      end
    end
  end

  it "hold back the linked creatures that Lich 5.20 calls \"a \", until an assess names them", rules: :lich_5_20 do
    feed = play(bold("a "), bold("a "))
    targets = dr.query(:targetable, except: "crab")
    expect { feed << assess(1, "A bog rat") << assess(2, "A mud crab") }.to change { ids(targets) }.from([]).to([1])
  end

  it "simplify a name just as Lich's pattern does, and keep its encoding" do
    random = Random.new(1)
    words = ["a", "An", "THE", "some", "rat", "É", " ", "  ", "\t", "\n", "theory"]
    names = Array.new(500) { Array.new(random.rand(6)) { words.sample(random:) }.join }
    article = CreatureCore::LichAPI::Constants::NAME_ARTICLE
    expect((names + names.map(&:b)).map { CreatureCore::Native.simplify_name(_1) })
      .to eq((names + names.map(&:b)).map { _1.downcase(:ascii).strip.squeeze(" ").sub(article, "") })
    expect { CreatureCore::Native.simplify_name("a rat".encode("UTF-16LE")) }.to raise_error(EncodingError)
  end

  it "know the kinds that a newer Lich adds" do
    stub_const("Lich::DragonRealms::DRDefsPattern::CREATURE_NORMALIZATIONS", ["War Yak"])
    play(bold("a war yak under a saddle"), bold("a bog rat"))
    expect(ids(dr.query(except: "yak"))).to eq [2]
  end

  it "take not_except: for named:" do
    play(bold("a bog rat"), bold("a mud crab"))
    expect([ids(dr.query(not_except: "crab")), ids(dr.query(not_named: "crab"))]).to eq [[2], [1]]
  end
end
