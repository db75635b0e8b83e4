# frozen_string_literal: true

require_relative "zones"

RSpec.describe CreatureCore::Practice::Replies do
  include PracticeZones

  let(:replies) do
    [{ to: "hunt", say: ["Tracks <here>."] }, { to: "hunt", game: "dr", say: ["Spoor."] }, { to: "east", say: ["No."] },
     { to: "Hunt  rats", say: %w[One. Two.], mono: true }, { to: "stance set", say: ["Set."] }]
  end

  def session(game, **more)
    zone = corridor(version: 2, start: "a", species: { rat: { hostile: true, emotes: ["squeaks."] } },
                    clusters: [{ room: "b", species: "rat", most: 3 }], **more)
    CreatureCore::Practice::Session.new(game:, zone:).tap(&:login)
  end

  it "answers by the most first words, and by the game" do
    answers = [[:gs, "hunt"], [:dr, "HUNT bats"], [:dr, "hunt rats now"], [:gs, "hunting"]].map do |game, text|
      session(game, replies:).command(text)[/.*(?=<prompt)/m]
    end
    expect(answers).to match ["Tracks &lt;here&gt;.\n", "Spoor.\n",
                              %(<output class="mono"/>\nOne.\nTwo.\n<output class=""/>\n), /Please rephrase/]
  end

  it "replaces the world's words, but not a move's" do
    hunter = session(:dr, replies:)
    expect([hunter.command("stance set 100"), hunter.command("east")]).to match [/\ASet\.\n/, /\A<nav/]
  end

  it "leaves a seed its world" do
    histories = [{ replies: }, {}].map do |more|
      hunter = session(:gs, **more)
      commands = ["hunt", "stance set", "east", "attack", "hunt rats"] * 20
      commands.map { hunter.command(_1) && [hunter.world.round, hunter.record] }
    end
    expect(histories.uniq.size).to eq 1
  end
end
