# frozen_string_literal: true

RSpec.describe "the binary's test of itself" do
  def direct_access(env) = run_ruby("-rcreature_core", "-e", "p CreatureCore::Loader.direct_access?", env:).out.chomp

  it "refuses to load when what it reads of an object is not what Ruby made" do
    code = 'String.prepend(Module.new { def *(_) = "" }); require "creature_core"'
    expect(run_ruby("-e", code)).to have_attributes(status: 1, err: /misreads this Ruby's Strings/)
  end

  it "reads objects directly on 64-bit Ruby 4.0 alone" do
    expected = RUBY_VERSION.start_with?("4.0") && [nil].pack("p").size == 8
    expect(direct_access("CREATURE_CORE_DIRECT_ACCESS" => nil)).to eq expected.to_s
  end

  it "can be told not to" do
    expect(direct_access("CREATURE_CORE_DIRECT_ACCESS" => "off")).to eq "false"
  end
end
