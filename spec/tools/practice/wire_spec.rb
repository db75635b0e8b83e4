# frozen_string_literal: true

require_relative "zones"

RSpec.describe CreatureCore::Practice::Wire do
  def target_list(stream) = stream[/id='dDBTarget'.*?content_value="(.*?)"/, 1]

  %i[gs dr].each do |game|
    context "in #{game}" do
      let(:session) { CreatureCore::Practice::Session.new(game:) }
      let!(:login) { session.login }

      it "logs in standing, in full health" do
        expect(login).to include('<indicator id="IconSTANDING" visible="y"/>', "id='health' value='100'")
      end

      it "sends a move with the room's window, and a compass" do
        expect(session.command("go east")).to include("<nav rm=", "id='room objs'", '<dir value="w"/>')
      end

      it "gives a blow a roundtime that ends after its prompt" do
        session.command("east")
        stream = session.command("attack")
        expect(stream[/<roundTime value='(\d+)/, 1].to_i - stream[/<prompt time="(\d+)/, 1].to_i).to eq 2
      end

      it "attacks what was targeted, and searches its corpse" do
        session.command("east")
        session.command("target #100002")
        first, second = session.world.occupants
        session.command("attack") while second.alive?
        expect(first.health).to eq first.species.health
        expect(session.command("search")).to include("You search")
      end

      it "answers stance and stand" do
        expect(session.command("stance offensive")).to include("offensive stance")
        expect(session.command("stand")).to include("already standing")
      end
    end
  end

  it "can link DragonRealms' names, and then sends the tags twice on arrival" do
    session = CreatureCore::Practice::Session.new(game: :dr, linked: true).tap(&:login)
    link = '<a exist="100001" noun="kobold">kobold</a>'
    arrival = session.command("east")
    expect(arrival).to include("room objs'>You also see <pushBold/><pushBold/>a #{link}<popBold/><popBold/> and")
    expect(arrival[/.*Obvious paths/m].scan(/crtrStatus exist="(\d+)/).flatten).to eq %w[100001 100002] * 2
    expect(session.command("assess")).to include("<d cmd='look #100001'><pushBold/>A #{link}<popBold/></d> (1:")
  end

  it "writes that stream from the command line, for DragonRealms only" do
    expect(command("practice", "--game", "dr", "--linked", "--rounds", "0").out).to include('noun="shepherd"')
    expect(command("practice", "--linked")).to have_attributes(status: 2, err: /--linked needs --game dr/)
  end

  it "sends GemStone's target list, with the hunter's target first" do
    session = CreatureCore::Practice::Session.new(game: :gs).tap(&:login)
    expect(target_list(session.command("east"))).to eq "target help,#100001,#100002"
    expect(target_list(session.command("target #100002"))).to eq "#100002,#100001"
  end

  it "tells of the damage that the world dealt" do
    session = CreatureCore::Practice::Session.new(game: :gs).tap(&:login)
    session.command("east")
    kobold = session.world.occupants.first
    damage = session.command("attack")[/hit for (\d+) points of damage/, 1].to_i
    expect(kobold.health).to eq kobold.species.health - damage
  end
end
