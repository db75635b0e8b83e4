# frozen_string_literal: true

require "set"
require "creature_core/tools/verify/describe"

RSpec.describe CreatureCore::Verify::Describe do
  point = Struct.new(:x, :y) { def self.to_s = "Point" }
  {
    "é" => '"\xC3\xA9"/UTF-8', "a".b => '"a"/ASCII', [1, [nil]] => "[1 [nil]]",
    { b: 1.5, "a" => true } => '{:b=1.5 "a"/UTF-8=true}', Time.at(7, 500, :millisecond) => "@15/2", 1..2 => "1..2",
    false => "false", Comparable => "Comparable", Class.new => "#<Class:>", Set[2, 1] => "Set[2 1]",
    point.new(1, :a) => "Point[1 :a]"
  }.each do |value, text|
    it("writes #{text}") { expect(described_class.call(value)).to eq text }
  end

  it "knows a creature by its id, and any other object by its name" do
    creature = gemstone(7)
    expect([creature, creature.template].map { described_class.call(_1) })
      .to match ["<CreatureInstance 7>", %r{\A<CreatureTemplate "kobold"/\S+>\z}]
  end

  it "writes an object's variables in their order" do
    object = Object.new
    %i[@b @a].each_with_index { |name, index| object.instance_variable_set(name, index) }
    expect(described_class.variables(object)).to eq "{:@b=0 :@a=1}"
  end

  it "writes what a call gives, or the class of its error" do
    expect([described_class.outcome { :done }, described_class.outcome { raise KeyError, "a secret" }])
      .to eq [":done", "raised KeyError"]
  end
end
