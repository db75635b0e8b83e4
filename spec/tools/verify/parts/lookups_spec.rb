# frozen_string_literal: true

require "creature_core/tools/verify/lookups"

RSpec.describe CreatureCore::Verify::Lookups do
  def transcript(files)
    said = []
    allow(CreatureCore::Verify::Transcript).to(receive(:answer) { |text| said << text })
    facts = in_folder(files.transform_keys { "gemstone/creatures/#{_1}" }) { described_class.new({ lib: _1 }).run }
    [*said, facts]
  end

  it "asks by a file's name, by the name in it, and with a boon, and then for them all" do
    asked = ["cave troll", "kobold", "stout kobold"].zip([150, 40, 40]).flat_map do |name, most|
      [%("#{name}".max_hp #{most}), start_with(%("#{name}".template {))]
    end
    expect(transcript("cave_troll.rb" => '{ name: "kobold" }'))
      .to match ["@ the template cave_troll.rb", *asked, "@ the list of all templates", /\A\[<CreatureTemplate /, {}]
  end

  it "asks once by the name of a file that has none inside, or cannot be read" do
    expect(transcript("yak.rb" => "{}", "elk.rb/note" => "").grep(/max_hp/).map { _1[/".*"/] })
      .to match_array ["elk", "stout elk", "yak", "stout yak"].map(&:inspect)
  end

  it "writes out every part of a template, however deep" do
    part = Object.new.tap { _1.instance_variable_set(:@depth, 3) }
    gemstone(1).template.instance_variable_set(:@parts, [{ inner: part }])
    expect(transcript("kobold.rb" => "{}")).to include(a_string_including(":@parts=[{:inner={:@depth=3}}]"))
  end
end
