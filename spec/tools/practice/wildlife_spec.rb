# frozen_string_literal: true

require_relative "zones"

RSpec.describe CreatureCore::Practice::Wildlife do
  include PracticeZones

  let(:corpse_rounds) { CreatureCore::Practice::World::CORPSE_ROUNDS }

  def cluster(species, room, most = 1, **rest) = { species:, room:, most:, **rest }

  def slay(mob) = world.wound(mob, mob.health)

  def hold(mob) = mob.stunned_until = 1_000_000

  context "with a cluster that is replenished" do
    let(:world) { world_of(species: { hare: {} }, clusters: [cluster("hare", "a", 2, every: 50)]) }

    it "spawns one a cycle, up to its most" do
      living("hare").each { |hare| slay(hare) }
      expect(each_round(200) { living("hare").size }.tally).to eq(0 => 49, 1 => 50, 2 => 101)
    end

    it "lets a corpse decay, and gives its id to a later creature" do
      slay(first = world.mobs.first)
      expect(each_round(50) { world.mobs.include?(first) }.index(false) + 1).to eq(corpse_rounds)
      expect(world.mobs.last).to have_attributes(id: first.id, alive?: true)
    end
  end

  context "with packs" do
    let(:world) { world_of(species: { deer: { pack: 4 } }, clusters: [cluster("deer", "a", 3), cluster("deer", "e")]) }
    let(:leader) { world.mobs.first }

    before { 2.times { world.advance } }

    it "merges those that meet, up to the size of a pack" do
      expect(leader.followers).to match_array(world.mobs[1, 2])
      loner = world.move(world.mobs.last, leader.room)
      world.advance
      expect(loner).to have_attributes(leader:, home: room("a"))
      expect(each_round(2000) { world.mobs.map { |deer| deer.followers.size }.max }.max).to eq(3)
    end

    it "follows the leader" do
      hold(leader)
      %w[b c d].each { |key| world.move(leader, room(key)) }
      expect(trail(leader.followers.first, 4)).to eq("bcdd")
    end

    it "wanders, and goes home" do
      slay(world.mobs.last)
      rooms = trail(leader, 6000)
      expect(rooms.squeeze).to match(/c.*a/)
      expect(rooms.count("a")).to be > rooms.count("de") * 3
    end

    it "passes a dead leader's pack to a follower" do
      heir, other = leader.followers
      slay(leader)
      expect(heir).to have_attributes(leader: nil, followers: [other])
    end
  end

  context "with a pair that has room to grow" do
    let(:world) { world_of(species: { deer: { pack: 9 } }, clusters: [cluster("deer", "a", 2)]) }

    it "multiplies to twice the cluster's most" do
      expect(each_round(4000) { world.mobs.size }.uniq).to eq([2, 3, 4])
    end
  end

  context "with a predator" do
    let(:hare_room) { "c" }
    let(:species) { { wolf: { eats: ["hare"], radius: 2 }, hare: { radius: 1 } } }
    let(:zone) { { species:, clusters: [cluster("wolf", "a"), cluster("hare", hare_room)] } }

    # Where a mob is one round on, under many seeds, while the other stands still.
    def first_steps(key, wolf_at:, fed_at: -described_class::HUNGRY_AFTER)
      rooms = corridor(**zone)
      Array.new(100) do |seed|
        trial = CreatureCore::Practice::World.new(rooms, seed)
        trial.move(trial.mobs.first, rooms.rooms[wolf_at]).fed_at = fed_at
        mover, other = trial.mobs.partition { |mob| mob.species.key == key }.map(&:first)
        hold(other)
        trial.advance
        mover.room.key
      end
    end

    it "chases prey within its radius, when it is hungry" do
      expect(first_steps("wolf", wolf_at: "a")).to all(eq("b"))
      expect(first_steps("wolf", wolf_at: "a", fed_at: 0).count("b")).to be < 25
    end

    it "has prey flee, mostly, once it is within the prey's radius" do
      expect(first_steps("hare", wolf_at: "b").count("d")).to be_between(60, 95)
      expect(first_steps("hare", wolf_at: "a").count("d")).to be < 25
    end

    context "and prey beyond its radius" do
      let(:hare_room) { "d" }

      it("gives no chase") { expect(first_steps("wolf", wolf_at: "a").count("b")).to be < 25 }
    end

    { 0 => "some hare meat", described_class::DIGESTION_ROUNDS => "nothing" }.each do |wait, loot|
      it "yields #{loot} as loot #{wait} rounds after a meal" do
        session = CreatureCore::Practice::Session.new(game: :gs, zone: corridor(**zone))
        wolf, hare = session.world.mobs
        5000.times { session.command("wait") if hare.alive? }
        wait.times { session.command("wait") }
        session.world.move_hunter(wolf.room)
        session.world.wound(wolf, wolf.health)
        expect(session.command("loot wolf")).to include("and find #{loot}.")
        expect(session.world.mobs).not_to include(wolf)
      end
    end
  end

  context "with a claimed room and a nest" do
    let(:world) do
      world_of(species: { hare: {}, ogre: { monster: true } }, rooms: { a: { claimed: true }, e: { nest: "ogre" } },
               clusters: [cluster("hare", "c", 5), cluster("ogre", "e", 5)])
    end

    it "keeps every wild creature out of the one, and other species out of the other" do
      visits = each_round(3000) { world.mobs.map { |mob| [mob.species.key, mob.room.key] } }.flatten(1).uniq
      expect(visits).to match_array(["hare"].product(%w[b c d]) + ["ogre"].product(%w[b c d e]))
    end
  end

  context "with monsters" do
    let(:world) do
      world_of(species: { ogre: { monster: true, hostile: true }, ghoul: { monster: true, starves_after: 100 } },
               clusters: [cluster("ogre", "a"), cluster("ghoul", "e")])
    end

    it "keeps one until it is killed, and never replaces it" do
      ogres = living("ogre")
      expect(each_round(2000) { living("ogre") }.uniq).to eq([ogres])
      slay(ogres.first)
      expect(each_round(2000) { world.cleared? }).to all(be(true))
    end

    it "leaves the corpse of one that starves" do
      ghoul = living("ghoul").first
      expect(each_round(101) { ghoul.alive? }.count(true)).to eq(100)
      expect(world.occupants(ghoul.room)).to include(ghoul)
    end
  end
end
