# frozen_string_literal: true

require "creature_core/practice"
require_relative "live_lich"

RSpec.describe "the example scripts in the real Lich", :lich, :live do
  include Wire

  def refresh(game, ids, *flags)
    return list(*ids.map { gemstone_item(_1, "kobold", :hostile, *flags) }) + prompt if game == :gs

    list(*ids.map { bold("a kobold") }) + ids.map { status(_1, :hostile, *flags) }.join("\n") + prompt
  end

  %i[gs dr].each do |game|
    context "in #{game}" do
      it "status_watcher sees 1,000 of 1,000 brief stuns, in order" do
        LiveLich.run(game) do |lich|
          lich.play(refresh(game, [1]))
          lich.type(";status_watcher", /watching/)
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

      it "target_picker clears the practice zone" do
        session = CreatureCore::Practice::Session.new(game:)
        server = CreatureCore::Practice::Server.new(session, port: 0)
        serving = Thread.new { server.run }
        LiveLich.run(game, port: server.port) do |lich|
          lich.type(";target_picker roam", /target_picker active/)
          lich.read_until(/<prompt/) until (cleared = session.world.cleared?) || session.world.round > 5000
          expect(cleared).to be true
        end
      ensure
        server&.close
        serving&.join
      end
    end
  end
end
