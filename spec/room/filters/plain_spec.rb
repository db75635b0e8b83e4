# frozen_string_literal: true

require "creature_core/room/filters"

require_relative "../../differential/edits"
require_relative "plain"

RSpec.describe "filters, held to the plain Ruby that they stand for", :slow do
  def walk(files, mode, seed, steps) = Differential.outcome_of("#{__dir__}/program.rb", files, mode, seed, steps)

  def agree
    every = PlainFilters::BY_GAME.values.map { |filters| match_array(filters.keys.flat_map { [_1.name, "not_#{_1}"] }) }
    match(difference: nil, exercised: every)
  end

  it "has a definition for every filter that is not one of Lich's flags" do
    filters = CreatureCore::Room::Filters
    offered = CreatureCore::Game::ALL.map { |game| [:prone, *filters::FACTS[game].keys, *filters::KEYWORDS[game]].sort }
    expect(PlainFilters::BY_GAME.values.map { _1.keys.sort }).to eq offered
  end

  %w[own own_current].each { |mode| it("agree in mode #{mode}") { expect(walk({}, mode, 1, 300)).to agree } }

  %i[original link_nouns].product([["on", 300], ["off", 100], ["overridden", 25]]) do |revision, (mode, steps)|
    it "agree in mode #{mode}, at #{revision}" do
      expect(walk(StandInLich.files(revision), mode, 2, steps)).to agree
    end
  end

  { "off_balance?" => [%(index("solidly")), %(index("off"))], "matches?" => [%(count(" ") > 0), "size > 0"],
    "NAME_ARTICLE" => ["an?|the|some", "big|a"], "condition?" => ["@conditions.include?", "!@conditions.include?"],
    "DR_BALANCE_VALUES" => [%("incredibly"].freeze), %("incredibly"].reverse)] }.each do |name, (before, after)|
    it "agree where Lich has changed #{name}" do
      files = StandInLich.files
      path = "lib/dragonrealms/creature.rb"
      expect(walk(files.merge(path => files[path].dup.sub!(before, after)), "on", 3, 100)).to agree
    end
  end

  %w[on off].each do |mode|
    it "agree on the real Lich, with the gem #{mode}", :lich do
      templates = Dir.glob("lib/gemstone/creatures/{kobold,cave_troll,zombie}.rb", base: Subject.lich_dir)
      files = Edits.files_of(Subject.lich_dir).merge(templates.to_h { [_1, File.binread("#{Subject.lich_dir}/#{_1}")] })
      expect(walk(files, mode, 4, 1000)).to agree
    end
  end
end
