# frozen_string_literal: true

RSpec.describe "the work that the busiest calls do", :slow do
  include OnLich

  # Any call that is not listed makes no call into Ruby, or allocates nothing.
  calls = { sweep: %w[- values], dragonrealms_sweep: %w[- values], full: %w[values], new_status: %w[to_s],
            percent: %w[round <=], step_by_step: %w[==] }
  objects = { refresh: 1, gemstone_refresh: 1, room_ids: 1, sweep: 3, dragonrealms_sweep: 3, full: 1, without_index: 1,
              timed_tag: 1, new_status: 1, statuses: 1, expiry: 1, targets: 2, in_room: 2, filters: 3, parse: 5,
              assess: 7, step_by_step: 1 }
  sweep = %w[- sheltered_ids | values]
  newer_calls = { **calls, gemstone_register: %w[name name != == register], sweep:, dragonrealms_sweep: sweep,
                           full: %w[evict_stalest keys values warn_full_once], new_status: %w[downcase],
                           gemstone_stun: %w[clear_stun_estimate], assess: %w[server_noun?] }
  newer_objects = { **objects, register: 1, gemstone_register: 1, refresh: 2, gemstone_refresh: 2, sweep: 4, full: 4,
                               dragonrealms_sweep: 4, without_index: 2, same_tag: 1, timed_tag: 4, stun: 3,
                               gemstone_stun: 3, new_status: 2, assess: 8 }

  expected = { original: [calls, objects], link_nouns: [newer_calls, newer_objects] }
  expected.to_a.product(%w[on off]) do |(revision, (methods, most)), direct_access|
    it "is what is listed here, at #{revision} with direct access #{direct_access}" do
      code = "require 'creature_core'; require #{File.join(__dir__, "work").inspect}; Work.new.to_h"
      work = on_lich(code, revision:, env: { "CREATURE_CORE_DIRECT_ACCESS" => direct_access })
      expect(work.transform_values(&:first).reject { |_, called| called.empty? }).to eq methods
      expect(work.transform_values(&:last).select { |name, count| count > most.fetch(name, 0) }).to eq({})
    end
  end
end
