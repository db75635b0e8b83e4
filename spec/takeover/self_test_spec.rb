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

  it "asks a Hash about itself, instead of reading its flags, when told not to read objects" do
    expect(evaluate(<<~RUBY, env: { "CREATURE_CORE_DIRECT_ACCESS" => "off" })).to eq %w[default_proc compare_by_identity?]
      require "creature_core"
      rat = Lich::DragonRealms::Creature.sync(1, tag = { "prone" => "1" })
      asked = []
      TracePoint.new(:c_call) { asked << _1.method_id if _1.self.equal?(tag) }.enable { rat.sync_crtr_status(tag) }
      asked
    RUBY
  end

  it "can be told not to" do
    expect(direct_access("CREATURE_CORE_DIRECT_ACCESS" => "off")).to eq "false"
  end
end
