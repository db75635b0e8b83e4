# frozen_string_literal: true

RSpec.describe "positions, from Lich's parser", :slow do
  include OnLich

  let(:scene) do
    <<~RUBY
      require "#{Processes::ROOT}/spec/support/assess_parser"
      XMLData = AssessParser.build(Lich::Common::XMLParser)
      (1..3).each { DR.sync(_1, {}) }
      def row(id, relation = "behind") = { id: id.to_s, relation:, target: "you", range: :melee }
      def assess(*ids) = XMLData.assess_all(ids.map { row(_1) })
      def behind = CreatureCore.room(DR).query(:behind).map(&:id)
    RUBY
  end

  def play(code) = on_lich("#{scene}require 'creature_core'\n#{code}")

  { "on" => "", "disabled" => "CreatureCore.disable", "loaded again" => "reload_everything" }.each do |state, code|
    it "know at the first query whether the assess came before the last move, with the gem #{state}" do
      orders = ["XMLData.move; assess(1)", "assess(1); 2.times { XMLData.move }"]
      expect(orders.map { play("#{code}\n#{_1}; behind") }).to eq [[1], []]
    end
  end

  it "take no assess from before the gem was loaded, which may be of another room" do
    expect(on_lich("#{scene}assess(1); require 'creature_core'; [behind, assess(2) && behind]")).to eq [[], [2]]
  end

  it "take the first assess of a parser that was made after the gem was loaded" do
    expect(on_lich("require 'creature_core'\n#{scene}assess(1); behind")).to eq [1]
  end

  it "wrap no method, and read the rows only when they or the room have changed" do
    expect(play(<<~RUBY)).to eq [[1, 0, 1, 0], [nil]]
      query = CreatureCore.room(DR).query(:melee)
      reads = [-> { assess(1) }, -> {}, -> { XMLData.move }, -> {}].map do |change|
        change.call
        calls = []
        TracePoint.new(:call) { calls << _1.method_id }.enable { query.count }
        calls.count(:read_assess)
      end
      [reads, CreatureCore::Room.journals.values.map(&:watching)]
    RUBY
  end

  it "trace nothing once the gem is off, and then doubt an assess that came with a move" do
    expect(play(<<~RUBY)).to eq [[], [2], [], 0]
      require "creature_core/script"; CreatureCore::Script.run("off")
      XMLData.move
      [assess(1) && behind, assess(2) && behind, XMLData.move && behind, untrace_var(:$nav_seen).size]
    RUBY
  end

  it "leave a script's own trace alone, and add one of their own however often the gem is turned on" do
    expect(play(<<~RUBY)).to eq [1, 2]
      trace_var(:$nav_seen) { $moves = $moves.to_i + 1 }
      require "creature_core/script"; CreatureCore::Script.run("off")
      XMLData.move
      3.times { CreatureCore.enable && reload_everything && behind }
      [$moves, untrace_var(:$nav_seen).size]
    RUBY
  end

  it "leave nobody out of an assess that is still coming, and take no row before it is applied" do
    expect(play(<<~RUBY)).to eq [[1], [1], [1, 3], [3]]
      assess(2) && assess(1)
      seen = [behind]
      XMLData.begin_assess
      XMLData.add_row(row(2, "facing")) { seen << behind }
      XMLData.add_row(row(3))
      seen << behind << (XMLData.end_assess && behind)
    RUBY
  end

  it "are refused where the parser has changed, and other filters are not" do
    expect(play(<<~RUBY)).to match [/cannot tell which assess is the latest: .* has no @assess/, 3]
      XMLData.remove_instance_variable(:@assess)
      XMLData.move
      [(behind rescue $!.message), CreatureCore.room(DR).query(:not_cursed).count]
    RUBY
  end
end
