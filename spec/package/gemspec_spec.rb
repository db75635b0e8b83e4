# frozen_string_literal: true

RSpec.describe "the gem's description" do
  let(:gemspec) { Gem::Specification.load("#{Processes::ROOT}/creature_core.gemspec") }

  def text_of(path) = File.read("#{Processes::ROOT}/#{path}", encoding: "UTF-8")

  it "accepts the next major version of each dependency, which Lich may have loaded" do
    expect(gemspec.runtime_dependencies.reject { _1.requirement.satisfied_by?(Gem::Version.new("99")) }).to eq []
  end

  it "has the version that Lich reads from the script's header" do
    header = text_of("lib/creature_core/creature_core.lic")[/\A=begin.*?^=end/m]
    expect(header[/^ *version: (.*)/, 1]).to eq gemspec.version.to_s
  end

  it "has the version that the changelog starts with" do
    expect(text_of("CHANGELOG.md")[/^## (.*)/, 1]).to eq gemspec.version.to_s
  end

  it "has the version that the manual's file names show" do
    versions = %w[README.md docs/lich.md].flat_map { text_of(_1).scan(/creature_core-([\d.]*\d)/) }
    expect(versions.uniq).to eq [[gemspec.version.to_s]]
  end
end
