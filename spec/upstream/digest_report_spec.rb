# frozen_string_literal: true

require_relative "digest_report"

RSpec.describe DigestReport, :slow do
  include OnLich

  let(:report) { "require #{File.join(__dir__, "digest_report").inspect}; DigestReport.new(Subject.lich_dir).to_s" }

  it "offers no revision for a Lich that the gem knows, and lists the methods that stay Lich's" do
    expect(on_lich(report)).to start_with("The gem knows").and include('"Gemstone::CreatureInstance#add_damage" => "')
  end

  it "offers a revision that makes a changed method known, with a new method that it calls" do
    code = <<~RUBY
      text = (#{report})[/.*?^\\)/m]
      before = Checkout.new(Subject.lich_dir).recognition(Game::ALL).findings.count(&:reason)
      LichAPI.const_set(:REVISIONS, [*LichAPI.send(:remove_const, :REVISIONS), LichAPI.module_eval(text)])
      [LichAPI::REVISIONS.last.groups.transform_values(&:keys), before,
       Checkout.new(Subject.lich_dir).recognition(Game::ALL).findings.count(&:reason)]
    RUBY
    answer = on_lich("include CreatureCore; #{code}", file: "lib/gemstone/creature.rb") do |source|
      with_line(source, "muckled?", "return true if caged?").sub(/^(?= *def muckled)/, "def caged? = false\n")
    end
    expect(answer).to eq [{ targeting: %w[muckled? caged?].map { "Gemstone::CreatureInstance##{_1}" } }, 1, 0]
  end
end
