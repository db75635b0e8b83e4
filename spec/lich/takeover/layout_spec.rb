# frozen_string_literal: true

RSpec.describe CreatureCore::Takeover::Layout do
  def creature_file(files)
    in_folder(files.transform_keys { "gemstone/#{_1}" }) do |lib|
      described_class.new(lib).creature_file(CreatureCore::Game::GEMSTONE)&.then { File.basename(_1) }
    end
  end

  { { "creature.rb" => "# moved" } => "creature.rb", { "creature_old.rb" => "class CreatureInstance; end" } => nil,
    { "creature.rb" => "require 'creature_core/gemstone'" } => nil,
    { "creature.rb" => "require 'creature_core/gemstone'\n  class CreatureInstance\nend" } => "creature.rb" }
    .each do |files, found|
    it("finds Lich's code in #{found.inspect} among #{files}") { expect(creature_file(files)).to eq found }
  end

  it "reads a version if there is one" do
    versions = [{}, { "version.rb" => "LICH_VERSION = \"5.24.0-beta.1\"" }].map do |files|
      in_folder(files) { described_class.new(_1).version }
    end
    expect(versions).to eq [nil, "5.24.0-beta.1"]
  end
end
