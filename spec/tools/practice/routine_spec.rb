# frozen_string_literal: true

require_relative "zones"

RSpec.describe CreatureCore::Practice::Routine do
  include PracticeZones

  let(:species) { { guard: { emotes: ["hums."] } } }
  let(:guard) { world.mobs.first }
  let(:world) { world_of(species:, **zone) }

  def resident(**traits) = { species: "guard", room: "a", **traits }

  def patrol(kind, **dwells) = { loop: kind, waypoints: dwells.map { |room, dwell| { room:, dwell: } } }

  { "strict" => "bcccdedcbabccc", "yo-yo" => "bcccdedcccbabc", "oneshot" => "bcccdeeeeeeeee" }.each do |kind, rooms|
    context "with a #{kind} patrol" do
      let(:zone) { { patrols: { beat: patrol(kind, a: 0, c: 2, e: 0) }, residents: { one: resident(patrol: "beat") } } }

      it "walks one room a round, and dwells at its waypoints" do
        expect(trail(guard, rooms.size)).to eq(rooms)
      end
    end
  end

  context "with a schedule and a patrol" do
    let(:zone) do
      day = [{ from: 6, to: 7, activity: "idle", room: "c", emotes: ["yawns."] },
             { from: 7, to: 8, activity: "sleep", room: "e" }, { from: 8, to: 6, activity: "idle" }]
      { schedules: { day: }, patrols: { beat: patrol("strict", a: 0, b: 0) },
        residents: { one: resident(schedule: "day", patrol: "beat") } }
    end

    it "follows the schedule first, and patrols when that names no room" do
      expect(trail(guard, 719)).to eq("b#{"c" * 718}")
      expect(trail(guard, 720)).to eq("d#{"e" * 719}")
      expect(trail(guard, 7)).to eq("dcbabab")
    end

    it "uses the segment's emotes" do
      world.move_hunter(room("c"))
      expect(seen(700).uniq).to eq(["arrives.", "yawns."])
    end

    it "sleeps only once it has arrived, and does nothing more" do
      world.move_hunter(room("e"))
      expect(each_round(722) { guard.asleep }.last(3)).to eq([false, false, true])
      expect(seen(700)).to eq(["arrives."])
    end

    it "skips it all in combat, and takes it up afterwards" do
      world.move_hunter(room("a"))
      guard.foe = :hunter
      expect(seen(200).uniq).to eq(["lunges at you, and misses."])
      world.move_hunter(room("hide"))
      expect(trail(guard, 3)).to eq("bcc")
    end
  end

  context "with company" do
    let(:lines) { %w[One Two Three] }
    let(:partner) { resident }
    let(:zone) do
      { conversations: { gossip: [lines] }, patrols: { beat: patrol("strict", a: 0, b: 0) },
        residents: { one: resident(related: { two: "gossip" }), two: partner, stranger: resident } }
    end

    before { world.move_hunter(room("a")) }

    def speech(rounds)
      each_round(rounds) { world.sights.map { |mob, words| [world.round, mob, words] } }
        .flatten(1).select { |_, _, words| words.start_with?("says") }
    end

    it "has a related pair take turns, one line a round" do
      rounds, speakers, words = speech(60).transpose
      expect(words).to eq(lines.map { |line| %(says, "#{line}") })
      expect(rounds).to eq([*rounds.first..rounds.last])
      expect(speakers).to eq(world.mobs.values_at(0, 1, 0)).or eq(world.mobs.values_at(1, 0, 1))
    end

    it "lets either of the pair begin, but never a stranger, and pauses in between" do
      rounds, speakers = speech(2000).select { |_, _, words| words.include?("One") }.transpose
      expect(speakers.uniq).to match_array(world.mobs.first(2))
      expect(rounds.each_cons(2).map { |earlier, later| later - earlier }).to all(be > described_class::CHAT_COOLDOWN)
    end

    it "emotes only in a round with nothing else to do" do
      rounds = each_round(6000) { world.sights.reject { |mob, _| mob == world.mobs.last }.map(&:last) }
      later_lines = rounds.select { |sights| sights.any?(/Two|Three/) }
      expect(later_lines.map(&:size).uniq).to eq([1])
      expect(rounds.flatten).to include("hums.")
    end

    it "is silent while one of the pair is in combat" do
      guard.foe = :hunter
      expect(speech(300)).to be_empty
    end

    context "that is always walking" do
      let(:partner) { resident(patrol: "beat") }

      it("is silent") { expect(speech(300)).to be_empty }
    end
  end
end
