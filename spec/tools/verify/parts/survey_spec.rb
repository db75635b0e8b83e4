# frozen_string_literal: true

require "creature_core/tools/verify/survey"

RSpec.describe CreatureCore::Verify::Survey do
  let(:survey) { described_class.new(CreatureCore::Game::GEMSTONE) }

  def answers(step = :take)
    said = []
    allow(CreatureCore::Verify::Transcript).to(receive(:answer) { |text| said << text })
    survey.public_send(step)
    said
  end

  def questions = answers.map { _1[/\A.*?\.\w+\??(?:\(.*?\))?(?= )/] }.compact

  it "asks an empty room only for its three lists, and knows that it has met nobody" do
    expect([answers, survey.creatures?])
      .to eq [["Creature.all []", "Creature.in_room []", "Creature.targets []"], false]
  end

  it "remembers that it has met a creature" do
    gemstone(1)
    answers
    GS.clear_room
    expect(answers && survey.creatures?).to be true
  end

  it "filters by each status and flag, and by two at once" do
    gemstone(1, :hostile, :prone)
    expect(answers).to include("Creature.in_room(:prone) [<CreatureInstance 1>]", "Creature.targets(:not_prone) []",
                               "Creature.in_room(:not_dead, :prone) [<CreatureInstance 1>]",
                               "Creature.targets(:hostile, :stunned) []", 'Creature.[]("1") <CreatureInstance 1>')
  end

  it "asks each creature for its variables, its readers, its predicates and each flag" do
    gemstone(1, :prone)
    asked = %w[statuses max_hp current_hp hp_percent template essential_data last_seen_at dead? low_hp?
               has_status?(:web) crtr_flag?(:miniboss) flag_active?(:mini_boss)]
    expect(answers).to include(/\A<CreatureInstance 1> \{:@id=1 /, "<CreatureInstance 1>.has_status?(:prone) true",
                               *asked.map { start_with("<CreatureInstance 1>.#{_1} ") })
  end

  it "asks nothing twice, nothing that every object answers, and nothing that lacks an argument" do
    gemstone(1)
    expect([questions, answers.grep(/raised|frozen\?/)]).to eq [questions.uniq, []]
  end

  it "shows a creature in another room once, and then only when it has changed" do
    creature = gemstone(1)
    GS.clear_room
    shown = [nil, nil, :prone].map do |status|
      creature.add_status(status) if status
      answers.grep(/\A<CreatureInstance 1> /).size
    end
    expect(shown).to eq [1, 0, 1]
  end

  it "writes down an error, and goes on" do
    allow(GS).to receive(:in_room).and_raise(KeyError)
    expect(answers).to eq ["Creature.all []", "Creature.in_room raised KeyError", "Creature.targets []"]
  end

  it("asks for the statistics") { expect(answers(:take_stats)).to match [/\ACreature.stats \{:\w+=/] }
end
