# frozen_string_literal: true

require_relative "zones"

RSpec.describe CreatureCore::Practice::Hunt do
  def stream(game, seed)
    session = CreatureCore::Practice::Session.new(game:, seed:)
    session.login + Array.new(300) { session.command(session.next_command) }.join
  end

  def derived(hunt, fields) = hunt.room.to_h[:creatures].map { |creature| sorted(creature.slice(*fields)) }

  def sorted(creature) = creature.transform_values { |value| value.is_a?(Array) ? value.sort : value }

  # The first round at which the feed and the world differ, with both versions.
  def disagreement(hunt, rounds)
    rounds.times do
      hunt.command
      record = hunt.record.map { |creature| sorted(creature) }
      feed = derived(hunt, record.flat_map(&:keys).uniq)
      return { round: hunt.world.round, record:, feed: } unless feed == record
    end
    nil
  end

  def live_objects
    GC.start
    GC.stat(:heap_live_slots)
  end

  it "agrees with the feed at every prompt of DragonRealms' linked stream" do
    expect(described_class.run(game: :dr, linked: true) { disagreement(_1, 3000) }).to be_nil
  end

  %i[gs dr].each do |game|
    context "in #{game}" do
      it "writes the same bytes for the same seed, and others for another" do
        expect(stream(game, 7)).to eq(stream(game, 7))
        expect(stream(game, 7)).not_to eq(stream(game, 8))
      end

      it "agrees with the feed at every prompt of 24 hours, in flat memory", :slow do
        described_class.run(game:) do |hunt|
          quarters = Array.new(4) do
            expect(disagreement(hunt, 4320)).to be_nil
            [hunt.creatures.all.size, live_objects]
          end
          registered, objects = quarters.transpose

          expect(hunt.seconds).to eq(24 * 3600)
          expect(registered).to all(be_between(1, hunt.world.zone.clusters.sum(&:most) * 4))
          expect(objects.last - objects.first).to be < 2000
        end
      end

      it "lets a targeting routine clear the zone" do
        described_class.run(game:) do |hunt|
          5000.times do
            break if hunt.world.cleared?

            target = hunt.creatures.targets.first
            hunt.command(target ? "attack ##{target.id}" : hunt.world.pick(hunt.exits))
          end
          expect(hunt.world).to be_cleared
        end
      end
    end
  end

  it "moves the clock with the rounds, and puts back the clock and the rules" do
    rules = CreatureCore.rules
    described_class.run(game: :gs) do |hunt|
      expect { hunt.step(720) }.to change(CreatureCore, :now).by(3600)
    end
    expect(CreatureCore.rules).to eq(rules)
    expect(CreatureCore.now).to be_between(Time.now - 3600, Time.now)
  end

  it "gives the room back to the outer hunt after an inner one" do
    described_class.run(game: :gs) do |hunt|
      described_class.run(game: :dr) { nil }
      expect(CreatureCore.room.to_h[:game]).to eq "gs"
      expect { CreatureCore.room.wait_for(:mount, timeout: 0.01) }.to change(hunt, :seconds)
    end
  end

  it "makes CreatureCore.room the hunt's own" do
    described_class.run(game: :gs) do |hunt|
      hunt.command("east")
      expect(CreatureCore.room.to_h[:creatures].map { _1[:id] }).to eq [100_001, 100_002]
    end
    expect { CreatureCore.room }.to raise_error(ArgumentError, /both games/)
  end

  it "passes the hunt's time while a script waits" do
    described_class.run(game: :gs) do |hunt|
      hunt.command("east")
      expect { expect(hunt.room.wait_for(:flying, timeout: 3000)).to be_falsey }.to change(hunt, :seconds).by(3000)
    end
  end

  it "gives a seed the creatures, ids and hit points that it has always had" do
    described_class.run(game: :gs, seed: 1) do |hunt|
      500.times { hunt.command }
      expect(hunt.world.mobs.map { [_1.id, _1.health] }.last(6))
        .to eq [[100_008, 20], [100_009, 20], [100_010, 20], [100_013, 20], [100_001, 20], [100_014, 70]]
    end
  end

  it "spends no round on a command that it does not know" do
    described_class.run(game: :gs) do |hunt|
      expect(["dance", "", "\xFF"].map { |text| hunt.command(text) }).to all(include("knows look", "<prompt"))
      expect(hunt.world.round).to eq(0)
    end
  end

  it "is not loaded with the rest of the gem" do
    code = 'require "creature_core"; p [defined?(CreatureCore::Practice), $LOADED_FEATURES.grep(%r{core/practice})]'
    expect(run_ruby("-e", code).out.chomp).to eq("[nil, []]")
  end
end
