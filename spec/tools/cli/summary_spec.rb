# frozen_string_literal: true

RSpec.describe "creature_core replay --summary" do
  include Wire

  let(:start) { Time.utc(2027, 1, 16, 21, 4).to_i }

  def summary(*lines, options: []) = command("replay", "--summary", "--json", *options, input: lines.join).json.first

  def at(seconds) = prompt(start + seconds)

  { "GemStone" => ->(id, name, *flags) { [gemstone_item(id, name, :hostile, *flags), nil] },
    "DragonRealms" => ->(id, name, *flags) { [bold(name), status(id, :hostile, *flags)] } }.each do |game, creature|
    context "in #{game}" do
      let(:log_in) { login(game == "GemStone" ? "GS4" : "DR") }

      define_method(:room) do |*creatures|
        items, tags = creatures.map { |traits| instance_exec(*traits, &creature) }.transpose
        list(*items) + tags.to_a.join
      end

      # One minute, which ends with a kill and with another creature lying down.
      def evening(seconds)
        ["<nav/>\n", room([1, "boar"]), at(seconds),
         room([1, "boar", :dead], [2, "boar", :prone]), at(seconds + 60)].join
      end

      { "half an hour with no prompt" => -> { evening(1860) }, "a new login" => -> { log_in + evening(100) },
        "a jump back in time" => -> { evening(-86_400) } }.each do |cause, second|
        it "counts nothing across #{cause}" do
          expect(summary(log_in, evening(0), instance_exec(&second)))
            .to include(seconds: 120, stretches: 2, kills: 2, kills_per_hour: 60.0,
                        by_name: [include(prone_seconds: 0)])
        end
      end

      it "counts a shorter pause, and a slip of the server's clock only once" do
        expect(summary(log_in, at(0), at(1799), at(1797), at(1800))).to include(seconds: 1800, stretches: 1)
      end

      it "counts up to --to, unless the player had stopped by then" do
        seconds = [600, 86_400].map { summary(log_in, evening(0), at(_1), options: %w[--to 21:06:00])[:seconds] }
        expect(seconds).to eq [120, 60]
      end

      it "leaves a long pause out of the time to kill" do
        figures = summary(log_in, room([1, "boar"]), at(0), at(10), at(7200), room([1, "boar", :dead]), at(7205))
        expect(figures[:by_name]).to match [include(mean_seconds_to_kill: 15.0)]
      end

      { "" => 55.0, "<nav/>\n" => 5.0 }.each do |move, seconds|
        it "takes #{seconds} s to kill one that is out of sight a while#{" as the player moves" unless move.empty?}" do
          thief = [1, "thief"]
          rows = summary(log_in, room(thief), at(0), move, room, at(20), room(thief), at(50),
                         room([*thief, :dead]), at(55))
          expect(rows[:by_name]).to match [include(kills: 1, mean_seconds_to_kill: seconds)]
        end
      end

      ["golem", "heap of clay"].product([[], %w[--filter named=golem]]) do |corpse, options|
        it "counts one that hides, and comes into sight as a dead #{corpse}, with #{options}" do
          rows = summary(log_in, room([1, "golem"]), at(0), room, at(10), room([1, corpse, :dead]), at(20), options:)
          expect(rows[:by_name]).to match [include(name: "golem", kills: 1, mean_seconds_to_kill: 20.0)]
        end
      end

      [[], %w[--creature golem], %w[--filter named=golem]].each do |options|
        it "counts a kill under the name that it had in life, with #{options}" do
          rows = summary(log_in, room([1, "golem"]), at(0), room([1, "heap of clay", :dead]), at(9), options:)[:by_name]
          expect(rows).to match [include(name: "golem", kills: 1, mean_seconds_to_kill: 9.0)]
        end
      end

      it "gives the time under each disabling status that occurred, and no other" do
        rows = summary(log_in, room([1, "bat", :immobile, :flying], [2, "rat"]), at(0), room([2, "rat", :webbed]),
                       at(4), room([2, "rat", :dead, :sleeping]), at(7), at(9))[:by_name]
        none = { stunned_seconds: 0, prone_seconds: 0, immobilized_seconds: 0, webbed_seconds: 0 }
        expect(rows.map { _1.except(:kills, :mean_seconds_to_kill) })
          .to eq [{ name: "rat", **none, webbed_seconds: 3 }, { name: "bat", **none, immobilized_seconds: 4 }]
      end
    end
  end

  it "says in words that there were several stretches" do
    expect(command("replay", "--summary", input: [login("DR"), at(0), at(60), at(9000), at(9030)].join).out)
      .to include("21:04:00 #{utc} to 2027-01-16 23:34:30 #{utc}: 1 min 30 s played, in 2 stretches")
  end

  it "gives hours and minutes for a long hunt" do
    expect(command("replay", "--summary", input: login("DR") + [0, 1500, 3000, 3725].map { at(_1) }.join).out)
      .to include(": 1 h 2 min\n")
  end

  it "gives no span and no rate for a log with no prompt" do
    expect(command("replay", "--summary", input: login("DR")).out).to end_with "\nDragonRealms: 0 s\n0 kills\n"
  end

  it "counts a kill before the first prompt" do
    rat = ->(*flags) { list(gemstone_item(1, "rat", :hostile, *flags)) }
    expect(summary(rat.call, rat.call(:dead), at(0))).to include(kills: 1)
  end

  it "counts only the kills that the filter matches" do
    rats = ->(*flags) { list(gemstone_item(1, "rat", :hostile, *flags), gemstone_item(2, "bat", :hostile, *flags)) }
    expect(summary(rats.call, at(0), rats.call(:dead), at(5), options: %w[--filter named=bat]))
      .to include(kills: 1, by_name: [include(name: "bat")])
  end

  it "has a column for each status that disables" do
    flags = %i[immobile webbed rooted sleeping calmed disoriented kneeling sitting flying]
    row = summary(list(gemstone_item(1, "rat", *flags)), at(0), at(1))[:by_name].first
    expect(row.select { |name, seconds| name.end_with?("_seconds") && seconds == 1 }.keys.map { _1[/[a-z]+/] })
      .to eq %w[immobilized webbed rooted sleeping calm disoriented kneeling sitting]
  end

  it "forgets the longest absent, past its limit" do
    require "creature_core/tools/replay"
    stub_const("CreatureCore::Replay::Tally::MOST_ABSENT", 1)
    pair = ->(*flags) { list(gemstone_item(1, "rat", *flags), gemstone_item(2, "bat", *flags)) }
    rows = summary(pair.call, at(0), list, at(10), pair.call, at(20), pair.call(:dead), at(30))[:by_name]
    expect(rows.map { _1.values_at(:name, :mean_seconds_to_kill) }).to eq [["bat", 30], ["rat", 10]]
  end
end
