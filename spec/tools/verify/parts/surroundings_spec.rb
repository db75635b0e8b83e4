# frozen_string_literal: true

RSpec.describe "what verify puts around Lich's code", :slow do
  def child(code) = evaluate(code, *%w[clock stand_ins].map { "-rcreature_core/tools/verify/#{_1}" })

  it "is one clock, in every unit, which the C may be told of" do
    expect(child(<<~RUBY)).to eq [[2.5, 2.5, 2500.0, 2.5e6, 2, 2500, 2_500_000, 2_500_000_000].inspect, "5/2", [1, 2.5]]
      module CreatureCore::Native; def self.pinned_time=(time); (TOLD << time.to_f); end; end
      TOLD = []
      CreatureCore::Verify::Clock.new(Time.at(9), in_c: false)
      CreatureCore::Verify::Clock.new(Time.at(1), in_c: true).now = Time.at(2.5)
      units = %i[float_second float_millisecond float_microsecond second millisecond microsecond nanosecond]
      [[[], *units].map { Process.clock_gettime(0, *_1) }.inspect, Time.now.to_r, TOLD]
    RUBY
  end

  it "is silence for what Lich lacks, and for nothing else" do
    expect(child(<<~RUBY)).to eq [nil, false, "NameError"]
      module Lich; end
      CreatureCore::Verify::StandIns.fill_gaps_in_lich
      [Lich::Some::Thing.anything(1), Lich::Some.respond_to?(:to_ary), (Comparable::Thing rescue $!.class)]
    RUBY
  end

  it "is an ear for its messages and errors, and a list of targets" do
    expect(child(<<~RUBY)).to eq [nil, false, ['  "hi"/UTF-8'], %w[KeyError], nil, %w[4 5], nil]
      module Lich; end
      said = []
      heard = []
      CreatureCore::Verify::Transcript.define_singleton_method(:answer) { said << _1 }
      stand_ins = CreatureCore::Verify::StandIns
      stand_ins.hear_messages
      stand_ins.hear_errors { heard << _1.class }
      stand_ins.list_targets { %w[4 5] }
      Lich.log("only a remark")
      {}.fetch(1) rescue Lich.log("error")
      [respond("hi".encode("UTF-8")), respond_to?(:respond), said, heard, Lich.settings, GameObj.targets.map(&:id), GameObj.npcs]
    RUBY
  end
end
