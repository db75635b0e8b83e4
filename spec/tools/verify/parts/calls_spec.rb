# frozen_string_literal: true

require "creature_core/tools/verify/calls"
require "creature_core/tools/verify/inputs"

RSpec.describe CreatureCore::Verify::Calls do
  let(:given) { CreatureCore::Verify::Inputs.new(1) }

  # These reach their method another way.
  roundabout = { lookup: :[], max_health: :instance_variable_set, send: :instance_variable_get }

  { FACADE: %i[feed_assess], HOST: %i[in_room new], CREATURE: %i[define_singleton_method] }.each do |table, skipped|
    it "makes each call of #{table} on the method that it is named for" do
      unmade = described_class.const_get(table).except(*skipped).reject do |name, (_weight, call)|
        made = []
        target = Class.new(BasicObject) { define_method(:method_missing) { |*sent| made.concat(sent.first(2)) && [] } }
        20.times { call.call(target.new, given) }
        made.include?(roundabout.fetch(name) { name[/\S+/].to_sym })
      end
      expect(unmade.keys).to eq []
    end
  end

  it "has a call for each method that the C replaces and a script can call" do
    called = %i[FACADE HOST CREATURE].flat_map { described_class.const_get(_1).keys }.map { _1[/\S+/].to_sym }
    replaced = CreatureCore::LichAPI::Catalog.versions.map(&:ref).select(&:native_method).map(&:name)
    public = [GS, DR].flat_map { _1.register("rat", 1).then { |rat| rat.public_methods + rat.class.public_methods } }
    expect((replaced & public) - called).to eq [:[]] # which is called lookup
  end

  it "turns an override on and off, and never touches a method that the class had" do
    owner = Class.new do
      def open = :own

      private

      def hidden = :own
    end
    steps = %i[added added open hidden added other].map { |name| described_class.toggle(owner, name, -> { :new }) }
    expect([steps, owner.new.added]).to eq [%i[added removed kept kept added other], :new]
    expect([described_class.restore(owner), owner.instance_methods(false)]).to eq [2, [:open]]
  end
end
