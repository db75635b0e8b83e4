# frozen_string_literal: true

require_relative "trial"

RSpec.describe "events, held to their model", :slow do
  include OnLich

  def agree(seed)
    details = seed.odd? ? %i[hp_changed assessed] : [nil, nil]
    match(difference: nil, heard: details.map { include(*CreatureCore::Room::Subscription::TYPES, *_1) })
  end

  %w[own own_current].product([1, 2]) do |mode, seed|
    it("agree in mode #{mode}, with seed #{seed}") { expect(EventTrial.run({}, mode, seed, 1500)).to agree(seed) }
  end

  %i[original link_nouns].product(EventTrial::MODES, [0, 1]).each_with_index do |(revision, mode), seed|
    it "agree in mode #{mode}, at #{revision}, with seed #{seed}" do
      expect(EventTrial.run(StandInLich.files(revision), mode, seed, 600)).to agree(seed)
    end
  end

  [%w[register clear_room sync_crtr_status], %w[add_status mark_in_room clear]].each do |edited|
    it "agree with a line added to #{edited.join(", ")}" do
      files = StandInLich.files
      files[Edits::BASE] = edited.reduce(files[Edits::BASE]) { |source, name| with_line(source, name, "@edited = 1") }
      [1, 2].each { |seed| expect(EventTrial.run(files, "on", seed, 600)).to agree(seed) }
    end
  end

  it "agree where Lich's readers have rules that the gem does not know" do
    files = StandInLich.files
    files[Edits::BASE] = with_line(files[Edits::BASE], "statuses", "return ['odd'] if @id == 2")
                         .sub("def crtr_flag?(flag) = ") { "#{_1}(@id == 3 && flag == :rider) || " }
                         .sub("def current_room_ids = room_roster.dup") { "#{_1} - [5]" }
    files["lib/gemstone/creature.rb"] = files["lib/gemstone/creature.rb"].sub("current_hp <= 0", "current_hp <= 30")
    [1, 2].each { |seed| expect(EventTrial.run(files, "on", seed, 600)).to agree(seed) }
  end

  it "agree on generated edits of Lich, or are refused" do
    outcomes = (1..8).map { |seed| EventTrial.run_edited(StandInLich.files, seed, 300) }
    expect(outcomes.select { _1[:difference] }).to eq []
    expect(outcomes.count { _1[:heard] }).to be >= 5
  end
end
