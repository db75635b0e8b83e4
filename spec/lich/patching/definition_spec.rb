# frozen_string_literal: true

RSpec.describe CreatureCore::Definition do
  let(:sets) { CreatureCore::Native.constants.grep(/Facade|Methods/).map { CreatureCore::Native.const_get(_1) } }

  it "tells apart all the native methods of a set, and knows each of their aliases" do
    sets.each do |set|
      known = CreatureCore::MethodLookup.names(set).map { described_class.all_of(set.instance_method(_1)) }
      user = Class.new { include set }
      found = CreatureCore::MethodLookup.names(set).map do |name|
        definition = described_class.of(user.instance_method(user.alias_method(:"other_#{name}", name)))
        known.index { _1.include?(definition) }
      end
      expect(found).to eq known.each_index.to_a
    end
  end
end
