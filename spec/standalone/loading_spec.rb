# frozen_string_literal: true

require_relative "../differential/recording"

RSpec.describe "outside Lich", :slow do
  { "creature_core" => [true, true], "creature_core/gemstone" => [true, false],
    "creature_core/dragonrealms" => [false, true] }.each do |feature, games|
    it "#{feature} defines its games, without a warning" do
      outcome = run_ruby("-w", "-r#{feature}", "-e", "p %i[Gemstone DragonRealms].map { Lich.const_defined?(_1) }")
      expect(outcome).to have_attributes(out: "#{games}\n", err: "")
    end
  end

  it "loads the one binary of a source install" do
    loaded = in_folder do |lib|
      FileUtils.cp_r("#{Subject::LIB}/.", lib)
      folder = "#{lib}/creature_core/#{RUBY_VERSION[/\d+\.\d+/]}"
      FileUtils.mv(Dir["#{folder}/*"], "#{lib}/creature_core")
      Dir.rmdir(folder)
      evaluate("require 'creature_core'; CreatureCore::Loader.loaded?", lib:)
    end
    expect(loaded).to be true
  end

  it "reads balances by a list that replaces the game's", if: RUBY_VERSION >= "3.2" do
    expect(evaluate(<<~RUBY)).to eq "wobbly"
      require "creature_core"
      $VERBOSE = nil
      Lich::DragonRealms::DR_BALANCE_VALUES = %w[wobbly solidly].freeze
      Lich::DragonRealms::Creature.feed_assess({ id: 1, status: "wobbly balanced" }).balance
    RUBY
  end

  it "still knows its flags after their table has been removed and put back" do
    expect(evaluate(<<~RUBY)).to eq [1]
      require "creature_core"
      base = Lich::Common::CreatureBase
      base.const_set(:KNOWN_FLAG_NAMES, base.send(:remove_const, :KNOWN_FLAG_NAMES))
      Lich::DragonRealms::Creature.sync(1, { "prone" => "1" })
      Lich::DragonRealms::Creature.in_room(:prone).map(&:id)
    RUBY
  end

  it "keeps a $creature_debug that was set first" do
    expect(evaluate('$creature_debug = :all; require "creature_core"; $creature_debug')).to eq "all"
  end

  # One of any four neighbouring negative Floats has the bits that mark an object as moved.
  it "never lets compaction take $creature_debug's storage for an object", :slow do
    levels = Enumerator.produce(-1.5, &:next_float).first(4)
    expect(evaluate(<<~RUBY)).to eq levels
      $creature_debug = false
      require "creature_core"
      #{levels}.map { |level| ($creature_debug = level) && GC.compact && $creature_debug }
    RUBY
  end

  def first_difference_from_recording(rules, env = {})
    answers, recorded = [Recording.repeat(rules, env), Recording.answers(rules)].map do |lines|
      # Which error String#strip raises for invalid bytes changed in Ruby 3.2.
      next lines if RUBY_VERSION >= "3.2"

      lines.map { |line| line.sub(/^feed_assess raised \KEncoding::CompatibilityError/, "ArgumentError") }
    end
    [*recorded, :end].zip([*answers, :end]).find { |expected, answer| answer != expected }
  end

  Recording::PATHS.each do |rules, path|
    it("gives the answers in #{File.basename(path)}") { expect(first_difference_from_recording(rules)).to be_nil }
  end

  it "still gives them after a call has been added to calls.rb" do
    addition = <<~RUBY
      require "#{Subject::LIB}/creature_core/tools/verify/calls"
      calls = CreatureCore::Verify::Calls
      calls::CREATURE = { "statuses twice": [9, ->(*) {}], **calls.send(:remove_const, :CREATURE) }
    RUBY
    in_folder("addition.rb" => addition) do |folder|
      options = [QuickRuby.environment["RUBYOPT"], "-r#{folder}/addition"].join(" ")
      expect(first_difference_from_recording(:current, "RUBYOPT" => options)).to be_nil
    end
  end

  it "gives Lich's answers in both modes", :lich, :own_classes do
    expect(Differential.first_difference(%w[takeover own], 2, 10_000)).to be_nil
  end
end
