# frozen_string_literal: true

require "creature_core/practice"
require_relative "live_lich"

RSpec.describe "the example scripts in the real Lich", :lich, :live do
  include Wire

  def refresh(game, ids, *flags)
    return list(*ids.map { gemstone_item(_1, "kobold", :hostile, *flags) }) + prompt if game == :gs

    list(*ids.map { bold("a kobold") }) + ids.map { status(_1, :hostile, *flags) }.join("\n") + prompt
  end

  # Yields a Lich that is playing the practice hunt, and the hunt's world.
  def in_practice(game, linked: false, **options)
    session = CreatureCore::Practice::Session.new(game:, linked:)
    server = CreatureCore::Practice::Server.new(session, port: 0, idle_seconds: nil)
    serving = Thread.new { server.run }
    LiveLich.run(game, port: server.port, **options) { |lich| yield lich, session.world }
  ensure
    server&.close
    serving&.join
  end

  def board? = File.exist?("#{Subject.lich_dir}/lib/common/events.rb")

  # The shepherds stay behind the hunter, and the kobolds to the east attack from the front.
  [false, true].each do |linked|
    it "face_behind turns to what is behind it on each visit, and to nothing else, with linked: #{linked}" do
      in_practice(:dr, linked:) do |lich, _world|
        steps = { ";face_behind" => /You turn/, "east" => /\(2: .* facing/, "west" => /You turn/ }
        seen = steps.map { |command, answer| lich.type(command, answer) }
        expect(seen.join.scan(/You turn to face (.*)\./).flatten).to eq ["an old shepherd"] * 2
      end
    end
  end

  [[:gs, false], [:dr, false], [:dr, true]].each do |game, linked|
    it "target_picker clears the practice zone as status_watcher tells of stuns, in #{game}, linked: #{linked}" do
      in_practice(game, linked:, preload: true) do |lich, world|
        lich.type(";status_watcher", /watching/)
        seen = lich.type(";target_picker roam", /target_picker active/)
        seen += lich.read_until(/<prompt/) until (cleared = world.cleared?) || world.round > 5000
        expect([cleared, seen.join]).to match [true, /status_watcher: .* is stunned/]
      end
    end

    it "target_picker kills all but the wolves when told to, in #{game}, linked: #{linked}" do
      in_practice(game, linked:, preload: true) do |lich, world|
        seen = lich.type(";target_picker roam wolf", /target_picker active/)
        seen += lich.read_until(/<prompt/) until world.round > 300
        struck = seen.grep(/You (?:swing|slice)/).map { _1[/kobold|troll|wolf|rabbit|shepherd/] }
        expect([struck.uniq, seen.join]).to match [contain_exactly("kobold", "troll"), /grey wolf/]
      end
    end
  end

  it "face_behind turns though the room is being listed again as it hears of the assess" do
    LiveLich.run(:dr) do |lich|
      lich.play(refresh(:dr, [1]))
      lich.type(";face_behind", />assess/)
      row = assess(1, "A kobold", "(1: off balance) is behind you at melee range.")
      seen = lich.play(row + list(bold("a kobold")))
      expect(seen.grep(/>face/).first || lich.read_until(/>face/, 20).last).to include(">face #1")
    end
  end

  it "target_picker assesses a room that Lich has no names for, and then leaves alone what it is told to" do
    LiveLich.run(:dr) do |lich|
      lich.type(";target_picker crab", /target_picker active/)
      tags = [1, 2].map { status(_1, :hostile) }.join
      seen = lich.play("<nav rm='1'/>\n#{list(bold("a mud crab"), bold("a rat"))}#{tags}\n#{tags}#{prompt}")
      seen += lich.read_until(/>assess/) if seen.grep(/>assess/).empty?
      seen += lich.play(assess(1, "A mud crab") + assess(2, "A rat") + prompt)
      seen += lich.read_until(/attack #/) if seen.grep(/attack #/).empty?
      expect(seen.join.scan(/attack #(\d)/).flatten.uniq).to eq ["2"]
    end
  end

  it "says what is missing, and raises nothing, for a player who lacks the gem" do
    LiveLich.run(:dr) do |lich|
      lich.value_of("$LOAD_PATH.delete(#{CreatureCore::Sandbox::LIB.inspect})")
      said = %w[target_picker face_behind status_watcher].map { lich.type(";#{_1}", /#{_1}: |error/).last }
      expect(said).to all match(/needs the creature_core gem|until the creature_core gem is on/)
    end
  end

  it "posts on Lich's board as the manual shows, from after one script's death until the last one's" do
    skip "this Lich has no event board" unless board?

    LiveLich.run(:gs, preload: true) do |lich|
      recipe = File.read("#{Processes::ROOT}/docs/api.md")[/^deaths = Queue.*?(?=```)/m]
      %w[first second].each do |name|
        File.write("#{lich.home}/scripts/custom/#{name}.lic", recipe.sub("loop {") { "echo 'on'\n#{_1}" })
        lich.type(";#{name}", /#{name}: on/)
      end
      lich.type(";kill first", /first has exited/)
      seen = lich.play(refresh(:gs, [1]) + refresh(:gs, [1], :dead))
      seen += lich.read_until(/has died/) if seen.grep(/has died/).empty?
      expect(seen.grep(/has died/)).to match [include("second: kobold has died")]
      lich.type(";kill second", /second has exited/)
      expect(lich.value_of("Thread.list.select { _1.name =~ /creature_core/ }.reject { _1.join(10) }")).to eq "[]"
    end
  end

  %i[gs dr].each do |game|
    context "in #{game}" do
      it "status_watcher sees 1,000 of 1,000 brief stuns, in order" do
        LiveLich.run(game) do |lich|
          lich.play(refresh(game, [1]))
          lich.type(";status_watcher", /watching/)
          lich.script("creature_core") if board?
          stuns = Array.new(1000) { refresh(game, [1], :stunned) + refresh(game, [1]) }.join
          seen = lich.play(stuns + refresh(game, [1], :prone))
          seen += lich.read_until(/is prone/) if seen.grep(/is prone/).empty?
          expect(seen.join.scan(/\(1\) is (.*stunned)/).flatten).to eq ["stunned", "no longer stunned"] * 1000
        end
      end

      it "settled is never short during a tight refresh loop" do
        LiveLich.run(game, preload: true) do |lich|
          lich.play(refresh(game, 1..5))
          lich.type(";e room = CreatureCore.room; $sizes = Hash.new(0); echo 'polling'; " \
                    "loop { $sizes[room.settled.size] += 1; Thread.pass }", /polling/)
          lich.play(refresh(game, 1..5) * 2000)
          expect(lich.value_of("$sizes.keys")).to eq "[5]"
        end
      end

      it "wait_until takes no refresh for its target's leaving" do
        LiveLich.run(game, preload: true) do |lich|
          lich.play(refresh(game, 1..5))
          lich.type(";e room = CreatureCore.room; target = room.query(id: 5); $tries = 0; echo 'waiting'; " \
                    "room.wait_until { ($tries += 1) && Thread.pass.nil? && target.empty? }; echo 'gone'", /waiting/)
          seen = Array.new(20) { lich.play(refresh(game, 1..5) * 100) }
          expect([seen.join.include?("gone"), lich.value_of("$tries").to_i > 10]).to eq [false, true]
          seen = lich.play(refresh(game, 1..4))
          expect(seen.grep(/gone/).first || lich.read_until(/gone/).last).to include("gone")
        end
      end

      it "target_picker leaves alone what it is told to" do
        LiveLich.run(game) do |lich|
          lich.type(';target_picker rat "cave troll"', /target_picker active/)
          names = { 1 => "rat", 2 => "cave troll", 3 => "kobold" }
          room = list(*names.map { |id, name| game == :gs ? gemstone_item(id, name, :hostile) : bold("a #{name}") })
          room += names.keys.map { status(_1, :hostile) }.join("\n") if game == :dr
          seen = lich.play(room + prompt)
          seen += lich.read_until(/attack #/) if seen.grep(/attack #/).empty?
          expect(seen.join.scan(/attack #(\d)/).flatten.uniq).to eq ["3"]
        end
      end
    end
  end
end
