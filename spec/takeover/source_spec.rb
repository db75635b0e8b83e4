# frozen_string_literal: true

require "creature_core/takeover/source"

RSpec.describe CreatureCore::Takeover::Source do
  def digest(body) = described_class.new("module A\n  def run(x)\n#{body}\n  end\nend\n")["A#run"].digest

  it "ignores comments and layout" do
    expect(digest("# why\n\n  go(x,   1) # now\n=begin\nmore\n=end\n\tstop")).to eq digest("go(x,\n1); stop")
  end

  it "notices any change of meaning" do
    bodies = ["go(x)", "go(y)", "go 'a b'", "go 'a  b'", "return x", "return\nx", "x - 1", "x\n- 1"]
    expect(bodies.map { |body| digest(body) }.uniq.size).to eq bodies.size
  end

  it "gives the same digest on every Ruby" do
    expect(digest(%[log("\#{x}!") if %w[a b].include?(x)])).to eq "1f17465b9828e67b"
  end

  it "names everything by its owner" do
    source = described_class.new(<<~RUBY)
      module A::B
        LIMIT = 1
        class C
          attr_accessor :d, :e
          def self.f = 1
          class << self
            def g; end
          end
        end
      end
    RUBY
    expect(source.definitions.map(&:key)).to eq %w[A::B::LIMIT A::B::C#d A::B::C#e A::B::C.f A::B::C.g]
  end

  it "reads the one method of Lich's parser that matters, whatever is around it" do
    method = "  def parse_assess_line(text, _)\n    text\n  end\n"
    digests = ["", "  def a = 1\n", "  def b\n    2\n\n  end\n", "  def c\n  rescue\n  end\n"].map do |other|
      in_folder("xmlparser.rb" => "class P\n#{other}#{method}#{other}end\n") do |folder|
        described_class.read("#{folder}/xmlparser.rb")["P#parse_assess_line"].digest
      end
    end
    expect(digests.uniq.size).to eq 1
  end

  it "reads a method that no unit names only if it mentions the registry's storage" do
    text = "module M\n  def newest\n    instances.max\n  end\n\n  def other\n    1\n  end\nend\n"
    in_folder("base.rb" => text) do |folder|
      expect(described_class.read("#{folder}/base.rb").definitions.map(&:key)).to eq ["M#newest"]
    end
  end

  it "finds nothing in a file that does not parse" do
    expect(described_class.new("def a; end; def").definitions).to eq []
  end
end
