# frozen_string_literal: true

RSpec.describe "the work that the busiest calls do", :slow do
  include OnLich

  # The most objects that each of Work's operations allocates. One that is not listed allocates none.
  most_objects = {
    refresh: 1, gemstone_refresh: 1, room_ids: 1, refresh_without_index: 1, without_index: 1, sweep: 3,
    sweep_of_ties: 3, sweep_of_all: 16, full: 1, timed_tag: 1, step_by_step: 1, new_status: 1, statuses: 1,
    expiry: 1, lapse: 8, own_has_status: 8, targets: 2, in_room: 2, filters: 3, parse: 5, own_row: 5, assess: 7
  }
  # The rest make no call into Ruby, so no other thread runs in the middle of one.
  may_call_ruby = %i[sweep sweep_of_ties sweep_of_all full step_by_step new_status lapse own_has_status]

  { original: [most_objects, may_call_ruby],
    link_nouns: [
      most_objects.merge(register: 1, gemstone_register: 1, refresh: 2, gemstone_refresh: 2, refresh_without_index: 2,
                         without_index: 2, full: 4, sweep: 4, sweep_of_ties: 5, sweep_of_all: 11, same_tag: 1,
                         timed_tag: 4, stun: 3, gemstone_stun: 3, own_estimate: 1, new_status: 2, lapse: 9, assess: 8,
                         longer_status: 1),
      may_call_ruby - %i[new_status] + %i[gemstone_register gemstone_stun assess]
    ] }.to_a.product(%w[on off]) do |(revision, (objects, callers)), direct_access|
    it "is no more than is listed here, at #{revision} with direct access #{direct_access}" do
      code = "require 'creature_core'; CreatureCore.enable; require #{"#{__dir__}/work".inspect}; Work.new.to_h"
      work = on_lich(code, revision:, env: { "CREATURE_CORE_DIRECT_ACCESS" => direct_access })
      expect(work.keys).to include(*objects.keys, *callers)
      expect(work.select { |name, (_, allocated)| allocated > objects.fetch(name, 0) }).to eq({})
      expect(work.except(*callers).reject { |_, (calls, _)| calls.empty? }).to eq({})
    end
  end
end
