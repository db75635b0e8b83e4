# frozen_string_literal: true

require "creature_core/standalone/bestiary/literal"

RSpec.describe "the name in a template's file" do
  let(:sample) do
    %(# rats\n{ level: -1, areas: [{ name: "Sewer", uids: [1..9, (2..3)] }], name: "big rat", kind: :beast,\n) +
      %(  hide: 'a \\' b', note: "\\"no. #1\\"", undead: nil }\n=begin\nname: "mouse"\n=end\n)
  end
  let(:pieces) do
    ['"', "'", "\\", "#", "{", "}", "[", "]", "(", ")", ",", ":", " ", "\n", ".", "-", "name: ", "name:",
     '"name": ', "exit", "\#{", "\#@", "\\C-", "=begin\n", "\n=end", "=>", "**", "nil", "?", "%", "`",
     "<<X", "\0", "é", '"rat"']
  end

  def name_in(text) = CreatureCore::Native.template_name(text)

  it "is that of the outer Hash, with either kind of line end" do
    expect([sample, sample.gsub("\n", "\r\n")].map { name_in(_1) }).to all(eq("big rat"))
  end

  it("is looked for only in a String") { expect { name_in(nil) }.to raise_error(TypeError) }

  it "is given only for text that is malformed, or else is a literal with that name" do
    random = Random.new(RSpec.configuration.seed)
    edited = Array.new(GC.stress ? 5 : 20_000) do
      random.rand(1..2).times.with_object(sample.dup) do |_, text|
        text[random.rand(text.size), random.rand(3)] = pieces.sample(random:)
      end
    end
    accepted = [sample, *edited].select { name_in(_1) && Prism.parse_success?(_1) }
    expect(accepted.reject { CreatureCore::Standalone::Literal.parse(_1)[:name] == name_in(_1) }).to eq []
  end
end
