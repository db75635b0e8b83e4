# frozen_string_literal: true

require "creature_core/lich/takeover/bytecode"
require "creature_core/lich/takeover/lich_file"

RSpec.describe "reading Lich's files" do
  def read(text) = CreatureCore::Takeover::Source.new(text)

  def digest(body) = read("module A\n  def run(x)\n#{body}\n  end\nend\n")["A#run"].digest

  def file(text)
    names = { "P" => %w[run], "Q" => %w[other] }
    in_folder("lich.rb" => text) { CreatureCore::Takeover::LichFile.new("#{_1}/lich.rb", names) }
  end

  it "ignores comments and layout" do
    expect(digest("# why\n\n  go(x,   1) # now\n=begin\nmore\n=end\n\tstop")).to eq digest("go(x,\n1); stop")
  end

  it "ignores the layout of word lists" do
    expect(digest("%w[a\n   b]")).to eq digest("%w[a b]")
  end

  it "counts no empty statement" do
    expect(digest("if x\n\n go\n end; ()")).to eq digest("if x; go end; (;)")
  end

  it "gives a method its lines, and takes nothing else for a definition" do
    found = read("max = 1\n@a, B.c = 2\nb.d = 3\nputs e\nattr_reader :f\n\ndef g\n  1\nend\nclass << self\nH = 1\nend")
    expect(found.definitions.map { [_1.key, _1.lines] }).to eq [["#f", nil], ["#g", 7..9], ["::H", 11..11]]
  end

  it "leaves alone what came before a module or a singleton class" do
    found = read("def a; end\nmodule B; def c; end; end\nclass << self; end\nmodule C::D; def e; end; end")
    expect(found.definitions.map(&:key)).to eq %w[#a B#c ?#e]
  end

  it "finds the last of two methods with one name, in whatever scope it is" do
    both = file("module A\n  class B\n    class << self\n      def run = 1\n      def run = 2\n    end\n  end\nend\n")
    expect(both.bytecode(both["A::B.run"]).first_lineno).to eq 5
  end

  it "reads a file that opens with a byte order mark, or has bytes that are not UTF-8 in a comment" do
    expect(file("\xEF\xBB\xBF# caf\xE9\n\n# more\ndef run = 1\n# last\n").heading.b).to eq "# caf\xE9\n\n# more\n".b
  end

  it "notices any change of meaning" do
    bodies = ["go(x)", "go(y)", "go 'a b'", "go 'a  b'", "return x", "return\nx", "x - 1", "x\n- 1"]
    expect(bodies.map { |body| digest(body) }.uniq.size).to eq bodies.size
  end

  it "gives the same digest on every Ruby" do
    expect(digest(%[log("\#{x}!") if %w[a b].include?(x)])).to eq "1f17465b9828e67b"
  end

  it "names everything by its owner" do
    source = read(<<~RUBY)
      module A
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
    expect(source.definitions.map(&:key)).to eq %w[A::LIMIT A::C#d A::C#e A::C.f A::C.g]
  end

  it("keeps a module that skips a scope apart") { expect(read("module A::B; def c; end; end")["A::B#c"]).to be_nil }

  it("finds nothing in text that does not parse") { expect(read("def a; end; def").definitions).to eq [] }

  ["  def a = 1\n", "  def b\n    2\n\n  end\n", "  def c\n  rescue\n  end\n", "def d\nif 1\nend\nend\n",
   "  def e\n    <<~X\n  end\n    X\n  end\n", "  def f; end; def g\n  end\n",
   "  def h\n=begin\n  end\n=end\n  end\n"].each do |other|
    it "reads a method the same way between two of #{other.inspect}" do
      method = "  def run(text)\n    text\n  end\n"
      expect(file("class P\n#{other}#{method}#{other}end\n")["P#run"].digest).to eq read(method)["#run"].digest
    end
  end

  it "does not cut what looks like a method out of a wanted one" do
    bodies = ["", "  def other\n  end\n"]
             .map { file("class P\n  def run\n    <<X\n#{_1}X\n  end\nend\n")["P#run"].digest }
    expect(bodies.uniq.size).to eq 2
  end

  ["LIMIT = 1; def other\nend\n", "def other\nend; LIMIT = 1\n", "def other; end; LIMIT = 1; def more\nend\n"]
    .each do |text|
    it("keeps what shares a line with a method in #{text.inspect}") { expect(file(text)["::LIMIT"]).not_to be_nil }
  end

  it "tells two methods on one line apart" do
    both = file("def run = 1; def other = 2\n")
    expect(both.bytecode(both["#run"]).label).to eq "run"
  end

  it "reads no other method" do
    expect(file("class P\ndef other\n  1\nend\ndef run\nend\nend\n").definitions.map(&:name)).to eq ["run"]
  end

  it "reads no other attribute, unless it is listed with a wanted one" do
    lists = ["attr_reader :a, :runs", "attr_accessor :b,\n  :c", "attr_reader :d,\n  :run, :e"]
    expect(file("class P\n#{lists.join("\n")}\nend\n").definitions.map(&:name)).to eq %w[d run e]
  end

  ["attr_reader :run, :a", "attr_reader :a, :run", "attr_reader :a; attr_reader :run", "attr_reader :a, # why\n:run"]
    .each do |list|
    it "sees that #{list.inspect} takes the place of a method" do
      expect(file("class P\ndef run\nend\n#{list}\nend\n")["P#run"].tokens).to eq ["reader"]
    end
  end

  ["def run(\n", "# encoding: no-such\n"].each do |text|
    it "says in one line that #{text.inspect} is not Ruby" do
      expect { file(text) }.to raise_error(CreatureCore::Error, /\A.*lich.rb cannot be read as Ruby: (?!.*lich.rb).+\z/)
    end
  end

  describe CreatureCore::Takeover::Bytecode do
    def compiled(ruby) = RubyVM::InstructionSequence.compile(ruby).to_enum(:each_child).first

    it "ignores where a method is" do
      expect(described_class.same?(compiled("def a(x) = x.each { _1 }"), compiled("\n\ndef a(x)\nx.each { _1 }\nend")))
        .to be true
    end

    it "tells methods apart by anything else" do
      methods = ["def a(x) = x", "def a(x = 1) = x", "def a(x:) = x", "def a(x) = -x", "def a(x) = !x",
                 "def a(x) = x.each { 1 }", "def a(x) = x.each { 2 }", "def a(x) = (x.b rescue 1)",
                 "def a(x) = (x.b rescue 2)"].map { compiled(_1) }
      expect([*methods, nil].permutation(2).select { described_class.same?(*_1) }).to eq []
    end

    it "takes two attribute readers for the same" do
      expect(described_class.same?(nil, nil)).to be true
    end

    it "takes a format that it cannot read for a difference" do
      [["no kind", []], [:method, []], [:method, "no body"], [[[:leave]]]].each do |rest|
        unreadable = double(to_a: [described_class::FORMAT, 9, 9, [], *rest])
        expect(described_class.same?(unreadable, unreadable)).to be false
      end
    end
  end
end
