# frozen_string_literal: true

require "creature_core/tools/verify/comparison"

RSpec.describe CreatureCore::Verify::Comparison do
  let(:news) { [] }
  let(:sides) { {} }

  def side(lines, opening, closing)
    instance_double(CreatureCore::Verify::Child, next_facts: opening, facts: closing, tell: nil, finish: nil)
      .tap { |child| allow(child).to receive(:next_line).and_return(*lines, nil) }
  end

  def compare(lichs, gems = lichs, opening: {}, closing: {})
    sides.update(true => side(gems, { corrections: %w[moving] }, {}), false => side(lichs, opening, closing))
    allow(CreatureCore::Verify::Child).to(receive(:open) { |_name, _program, job, &use| use.call(sides[job[:gem]]) })
    described_class.new("program", {}).run { |line| news << line }
  end

  it "counts only answers, passes on progress, and keeps both sides' facts" do
    done = compare(["@ one", "> mine", "a", "% half\e", "b"], ["@ one", "a", "> theirs", "% half\e", "b"],
                   closing: { errors: 2 })
    expect([done.answers, done.difference, news]).to eq [2, nil, ["half?"]]
    expect(done.facts).to eq(corrections: %w[moving], errors: 2)
    expect(sides.values).to all have_received(:finish)
    expect(sides[false]).to have_received(:tell).with(%w[moving])
  end

  it "shows the details since the last place that had answers" do
    lead = ["@ one", "> old", "a", "@ two", "> kept", "@ three", "> new"]
    expect(compare([*lead, " b\e"], [*lead, "c "]).difference)
      .to eq ["The first difference is at three:", "  kept", "  new", "Lich:    b?", "The gem: c"]
  end

  it "shows only the last twenty" do
    expect(compare(Array.new(30) { "> #{_1}" } << "a", ["b"]).difference)
      .to eq ["The first difference is at the start:", *(10..29).map { "  #{_1}" }, "Lich:    a", "The gem: b"]
  end

  [[], ["@ next"], ["% half"]].each do |rest|
    it "says that a side had nothing more, if it goes on with #{rest}" do
      expect(compare(["a"], rest).difference.last).to eq "The gem: (nothing more)"
    end
  end

  %i[opening closing].each do |moment|
    it "raises a problem that Lich's side has on #{moment}" do
      expect { compare([], moment => { problem: "no" }) }.to raise_error(CreatureCore::Error, "no")
    end
  end
end
