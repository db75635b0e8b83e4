# frozen_string_literal: true

require "creature_core/tools/verify/corrections"

RSpec.describe CreatureCore::Verify::Corrections do
  # A copy, since it remembers what it has applied.
  let(:corrections) { described_class.clone }

  def correcting(*names) = corrections.tap { _1.instance_variable_set(:@applied, names) }

  def row(relation, **more) = { relation:, target: nil, target_id: "7", **more }

  ["behind", "in front of", "beside", "next to", "facing", "flanking", "advancing on", "to face", "to left of",
   "to right of", "to the left of", "to the right of"].each do |position|
    it "finds the target of a creature that is moving #{position} it" do
      expect(correcting("moving").mend(row("moving #{position} a rat ")))
        .to eq(relation: "moving #{position}", target: "a rat", target_id: "7")
    end
  end

  it "gives you no id, except in your own row" do
    rows = [row("moving behind YOU"), row("moving behind you", self: true)]
    expect(rows.map { correcting("moving").mend(_1)[:target_id] }).to eq [nil, "7"]
  end

  it "changes and counts no other row" do
    others = [nil, row(nil), row("facing you"), row("moving behind you", target: "Ann")]
    expect { expect(others.map { correcting("moving").mend(_1) }).to eq others }.not_to change(corrections, :rows)
    expect { corrections.mend(row("moving behind you")) }.to change(corrections, :rows).by(1)
  end

  it "leaves a row alone if the gem does" do
    expect(correcting("unbalanced").mend(row("moving behind you"))).to eq row("moving behind you")
  end

  it "counts a balance that differs only in a creature's row" do
    correcting.instance_variable_set(:@patterns, [/\bbalanced/, /(?:un)?balanced/])
    rows = [{ id: "1" }, {}, { id: "1", pc: true }, { id: "1", status: "balanced" }]
    start = corrections.rows
    counted = rows.map { |row| corrections.mend({ status: "unbalanced", **row }) && (corrections.rows - start) }
    expect(counted).to eq [1, 1, 1, 1]
  end

  it "finds both in force in the gem's own classes, and neither where asking fails" do
    expect(corrections.in_force).to eq %w[moving unbalanced]
    allow(CreatureCore::Verify::Calls).to receive(:parser).and_raise(KeyError)
    expect(corrections.in_force).to eq %w[unbalanced]
  end
end
