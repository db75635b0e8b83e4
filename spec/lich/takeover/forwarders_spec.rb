# frozen_string_literal: true

RSpec.describe "a facade that has changed, and still only passes calls on", :slow do
  include OnLich

  let(:names) { %i[[] targets in_room clear_room register] }

  # Its methods have no digest, and their host comes from a method of a new name.
  def renamed(code, reader: "CreatureInstance")
    files = StandInLich.files.except("digests.rb").transform_values do |text|
      text.sub("instance_class() = CreatureInstance", "registry = #{reader}").gsub("instance_class", "registry")
    end
    on_lich("require 'creature_core'; DR.sync(1, {}); #{code}", more_files: files)
  end

  def calls(code) = "calls = []; TracePoint.new(:call) { calls << _1.method_id }.enable { #{code} }; calls"

  it "is native, and calls no Ruby to find its host" do
    code = "DR[1]; [#{names}.map { in_c?(_1, DR) }, CreatureCore.status[:facade][:partly], " \
           "(#{calls("DR[1]; DR.in_room")})]"
    expect(renamed(code)).to eq [[true] * 5, true, []]
  end

  it "obeys a script's override of that method" do
    expect(renamed("other = Class.new(HOST); DR.define_singleton_method(:registry) { other }; DR[1]")).to be_nil
  end

  it "calls that method each time if it does more than name the host" do
    expect(renamed("DR[1]; #{calls("DR[1]")}", reader: "($other || CreatureInstance)")).to eq %w[registry]
  end

  it "is Lich's again once the gem is off" do
    expect(renamed("CreatureCore.disable; [#{names}.map { in_c?(_1, DR) }, DR[1].id]")).to eq [[false] * 5, 1]
  end

  it "stays Lich's with a parameter fewer, and lets the rest go native" do
    code = "require 'creature_core'; [in_c?(:targets, DR), in_c?(:in_room, DR)]"
    answer = on_lich(code, file: "lib/common/creature/creature_facade.rb") { _1.gsub("targets(*names)", "targets()") }
    expect(answer).to eq [false, true]
  end

  ["instance_class.in_room(*names)", "instance_class.targets(*names).reverse", "instance_class.targets(names)",
   "instance_class.targets", "CreatureBase.targets(*names)", "other.targets(*names)"].each do |body|
    it "stays Lich's as #{body}" do
      code = "require 'creature_core'; [in_c?(:targets, DR), in_c?(:in_room, DR)]"
      answer = on_lich(code, file: "lib/common/creature/creature_facade.rb") do |source|
        source.sub("instance_class.targets(*names)", body)
      end
      expect(answer).to eq [false, true]
    end
  end
end
