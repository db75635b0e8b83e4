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
