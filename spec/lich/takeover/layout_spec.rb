# frozen_string_literal: true

RSpec.describe CreatureCore::Takeover::Layout do
  def creature_file(files)
    in_folder(files.transform_keys { "gemstone/#{_1}" }) do |lib|
      described_class.new(lib).creature_file(CreatureCore::Game::GEMSTONE)&.then { File.basename(_1) }
    end
  end

  { { "creature.rb" => "# moved" } => "creature.rb", { "creature_in_ruby.rb" => "# moved" } => "creature_in_ruby.rb",
    { "creature.rb" => "require 'creature_core/gemstone'", "creature_notes.rb" => "# notes" } => nil,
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
