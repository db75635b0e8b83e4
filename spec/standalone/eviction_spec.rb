# frozen_string_literal: true

RSpec.describe "a registry that changes while the stalest creature is sought" do
  it "loses the creature that is stalest afterwards" do
    host = Class.new(Lich::DragonRealms::CreatureInstance)
    [1, 2, 3].each { |id| host.register(nil, id) }
    host.define_method(:last_seen_at) { self.class.forget(1).then { Time.at(id) } }
    2.times { host.clear_room }
    expect([host.evict_stalest.id, ids(host.all)]).to eq [2, [3]]
  end
end
