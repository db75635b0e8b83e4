# frozen_string_literal: true

RSpec.describe "the binary's test of itself" do
  let(:direct_ruby) { RUBY_VERSION.start_with?("4.0") && [nil].pack("p").size == 8 }

  # [whether the C goes into variables, into Hashes and into Arrays, whether a sync asked its tag about itself]
  def direct_access(prelude = "", switch: nil)
    evaluate(<<~RUBY, env: { "CREATURE_CORE_DIRECT_ACCESS" => switch })
      #{prelude}
      require "creature_core"
      rat = Lich::DragonRealms::Creature.sync(1, tag = { "prone" => "1" })
      asked = []
      TracePoint.new(:c_call) { asked << _1.method_id if _1.self.equal?(tag) }.enable { rat.sync_crtr_status(tag) }
      [*CreatureCore::Loader.direct_access, asked == %i[default_proc compare_by_identity?]]
    RUBY
  end

  # Each changes what Ruby makes or says, as a Ruby with another layout would seem to.
  { "numbers" => ["Integer.prepend(Module.new { def +(other) = self == -20 ? 0 : super })",
                  "Integer.prepend(Module.new { def succ = self > 10**9 ? self : super })",
                  "def nil.nil? = 1", "def true.! = nil"],
    "Strings" => [3, 1000].map { "String.prepend(Module.new { def *(times) = times == #{_1} ? dup : super })" } +
      ["String.prepend(Module.new { def *(times) = self == 'x' ? Class.new(String).new(super) : super })",
       "String.prepend(Module.new { def *(times) = self == 'x' ? super.b : super })",
       "String.prepend(Module.new { def ascii_only? = super && self != 'xxx' })",
       "String.prepend(Module.new { def *(times) = self == 'x' ? \"\\xFF\" * times : super; def ascii_only? = true })"],
    "Arrays" => [3, 1000].map { "def Array.new(*given) = given == [#{_1}, true] ? super << true : super" } +
      ["def Array.new(*given) = given == [3, true] ? [1, 2, 3] : super",
       "def Array.new(*given) = given == [3, true] ? Class.new(Array)[true, true, true] : super"],
    "Times" => ["Time.prepend(Module.new { def nsec = 0 })"] }.each do |kind, changes|
    changes.each do |change|
      it "refuses to load, for its #{kind}, after #{change}" do
        expect(run_ruby("-e", "#{change}; require 'creature_core'"))
          .to have_attributes(status: 1, err: /misreads this Ruby's #{kind}/)
      end
    end
  end

  # The probe makes a Hash with a default, and checks that it sees one.
  %w[default= default_proc= compare_by_identity].product([3, 12]) do |name, size|
    it "keeps out of Hashes if it sees no sign of #{name} in one of #{size} keys" do
      deaf = "Hash.prepend(Module.new { define_method(:#{name}) { |*given| size == #{size} ? self : super(*given) } })"
      expect(direct_access(deaf)).to eq [direct_ruby, false, direct_ruby, true]
    end
  end

  it "keeps out of Arrays if Ruby does not find in one what was put there" do
    blind = "Array.prepend(Module.new { def ==(other) = super && !eql?([*1..16]) })"
    expect(direct_access(blind)).to eq [direct_ruby, direct_ruby, false, !direct_ruby]
  end

  it "goes into objects on 64-bit Ruby 4.0 alone" do
    expect(direct_access).to eq [direct_ruby, direct_ruby, direct_ruby, !direct_ruby]
  end

  it "keeps out of objects under any collector but Ruby's own" do
    expect(direct_access("def GC.config = { implementation: 'mmtk' }")).to eq [false, false, false, true]
  end

  it("can be told not to") { expect(direct_access(switch: " OFF ")).to eq [false, false, false, true] }
end
