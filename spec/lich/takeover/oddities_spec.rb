# frozen_string_literal: true

require_relative "../../differential/differential"

RSpec.describe "odd values, variables, tables and overrides", :slow do
  %i[original link_nouns].each do |revision|
    it "get the same answers as from Ruby at #{revision}" do
      differences = in_folder(StandInLich.files(revision)) { Differential.odd_differences("LICH_DIR" => _1) }
      expect(differences.first(3)).to eq []
    end
  end

  it("get the same answers as from the real Lich", :lich) { expect(Differential.odd_differences.first(3)).to eq [] }

  it "are read by the scanners as by Ruby's patterns, if they are text" do
    outcome = in_folder(StandInLich.files) do |lich|
      run_ruby("#{Processes::ROOT}/spec/differential/assess_fuzz.rb", "1", "20000", env: { "LICH_DIR" => lich })
    end
    expect(outcome).to have_attributes(status: 0, out: / 0 differences/, err: "")
  end
end
