# frozen_string_literal: true

require_relative "probed_hunt"

RSpec.describe "checking the gem from inside the real Lich", :lich, :live do
  include ProbedHunt

  def said(lines) = lines.join.scan(/--- creature_core: (.*)/).flatten.map(&:strip)

  %i[gs dr].each do |game|
    it "verifies a hunt in #{game} in one line, while Lich goes on parsing with the gem on", :captures do
      LiveLich.run(game, preload: true) do |lich|
        seen = lich.type(";creature_core verify 0.1", /creature_core active/)
        parts(game).each { |part| seen += lich.play(part) }
        seen += lich.read_until(/creature_core has exited/)
        expect(said(seen)).to match [/\d in the recording; no difference; 11 of 11(?!.*(but|errors))/]
        expect(lich.debug_log.grep(/creature_core/)).to match [/is on; 0 of 0 parts native/]
      end
    end
  end

  it "reports without the character's name or a folder" do
    LiveLich.run(:gs, preload: true) do |lich|
      lines = said(lich.script("creature_core", "report"))
      expect(lines).to include(/\ALich: 5\./, /not native: 0 of/)
      expect(lines.grep(%r{Hunter|/})).to eq []
    end
  end
end
