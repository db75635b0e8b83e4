# frozen_string_literal: true

RSpec.describe CreatureCore::Surroundings, :slow do
  { "" => false, "module Lich; end" => false, "LICH_VERSION = '5'" => true,
    "module Lich; module Common; module CreatureBase; end; end; end" => true,
    "module Lich; module Common; class XMLParser; end; end; end" => true }.each do |prelude, lich|
    it "takes #{prelude.inspect} for #{lich ? "a" : "no"} Lich" do
      expect(evaluate("#{prelude}\nrequire 'creature_core'; CreatureCore.standalone?")).to be !lich
    end
  end

  it "knows Lich's program by its name, or by its ending and the files beside it" do
    program = $PROGRAM_NAME
    found = in_folder("lich/lib/common/xmlparser.rb" => "") do |folder|
      %w[other/LICH.rbw lich/renamed.rbw lich/tool.rb other/tool.rbw].map do |name|
        $PROGRAM_NAME = "#{folder}/#{name}"
        described_class.lich_program?
      end
    end
    expect(found).to eq [true, true, false, false]
  ensure
    $PROGRAM_NAME = program
  end

  it("never takes the gem's own classes for Lich's") { expect(described_class).not_to be_in_lich }
end
