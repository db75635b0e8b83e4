# frozen_string_literal: true

RSpec.describe "the work that the busiest calls do", :slow do
  include OnLich

  # The most objects that each of Work's operations allocates, and then the methods that it calls. One that is not
  # listed allocates nothing and calls nothing.
  original = {
    refresh: [1], gemstone_refresh: [1], room_ids: [1], refresh_without_index: [1], without_index: [1],
    sweep: [3, "- values"], sweep_of_ties: [3, "- values < <=>"], full: [1, "values"],
    sweep_of_all: [16, "new initialize - values values < <=> keys < <=> to_a"],
    timed_tag: [1], step_by_step: [1, "=="], new_status: [1, "to_s"], statuses: [1], expiry: [1],
    lapse: [8, "to_s to_a <= <=>"], percent: [0, "round <="], own_has_status: [8, "has_status? has_status?"],
    targets: [2], in_room: [2], filters: [3], parse: [5], own_row: [5], assess: [7]
  }
  link_nouns = original.merge(
    register: [1], gemstone_register: [1, "register"], refresh: [2], gemstone_refresh: [2],
    refresh_without_index: [2], without_index: [2], full: [4, "evict_stalest keys values warn_full_once"],
    sweep: [4, "- sheltered_ids | values"], sweep_of_ties: [5, "- sheltered_ids | values < <=>"],
    sweep_of_all: [11, "- sheltered_ids | values keys < <=>"],
    same_tag: [1], timed_tag: [4], stun: [3], gemstone_stun: [3, "clear_stun_estimate"], own_estimate: [1],
    new_status: [2, "downcase"], lapse: [9, "to_s downcase to_a <= <=>"], assess: [8, "server_noun?"]
  )

  { original:, link_nouns: }.to_a.product(%w[on off]) do |(revision, expected), direct_access|
    it "is what is listed here, at #{revision} with direct access #{direct_access}" do
      code = "require 'creature_core'; CreatureCore.enable; require #{"#{__dir__}/work".inspect}; Work.new.to_h"
      work = on_lich(code, revision:, env: { "CREATURE_CORE_DIRECT_ACCESS" => direct_access })
      unexpected = work.reject do |name, (calls, objects)|
        most, methods = expected.fetch(name, [0])
        objects <= most && calls.join(" ") == methods.to_s
      end
      expect([unexpected, expected.keys - work.keys]).to eq [{}, []]
    end
  end
end
