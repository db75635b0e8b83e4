# frozen_string_literal: true

require "creature_core/tools/verify/check"

RSpec.describe CreatureCore::Verify::Check do
  let(:units) { { registry: { native: true } } }
  let(:jobs) { [] }

  # The block gives each job's answers, facts and difference.
  def check(hunts, **options)
    allow(CreatureCore::Verify::Comparison).to receive(:new) do |_program, job|
      answers, facts, difference = yield(jobs.push(job).last)
      done = instance_double(CreatureCore::Verify::Comparison, job:, answers:, facts: { units:, **facts }, difference:)
      done.tap { allow(done).to receive(:run).and_return(done) }
    end
    described_class.new("lib", hunts, **options).run
  end

  it "shares the calls between two seeds, and then does the templates and each hunt" do
    check([{ game: :dr, text: "" }], calls: 7) { [1, {}] }
    expect(jobs).to eq([{ seed: 1, calls: 4 }, { seed: 2, calls: 4 }, { templates: true }, { game: :dr, text: "" }]
      .map { _1.merge(lib: File.expand_path("lib")) })
  end

  it "counts each source apart, and leaves out one that has nothing to count" do
    done = check([{ logs: {} }, { logs: {} }, { text: "" }]) do |job|
      if job[:seed]
        [617_283, { deliberate: 24 }]
      else
        [999, { deliberate: 0, errors: job[:text] ? 1 : 0 }]
      end
    end
    expect(done.sentence).to eq <<~TEXT.split("\n").join(" ")
      Answers compared: 1,234,566 in the seeded calls, 999 in the templates, 1,998 in your logs, 999 in the recording;
      no difference; 1 of 1 parts native; assess rows that differ on purpose: 48 in the seeded calls;
      errors in Lich's parser, with the gem off too: 1 in the recording.
    TEXT
  end

  it "stops at the first difference, and then says nothing of a gap" do
    done = check([{ logs: {} }]) { |job| [5, { creatures: false }, (["here"] if job[:seed] == 2)] }
    expect(done).to have_attributes(difference: ["here"], gap: nil, sentence: /: 10 in the seeded calls; and then a/)
  end
end
