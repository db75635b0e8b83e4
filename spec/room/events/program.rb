# frozen_string_literal: true

# Walks both games' rooms in a process of its own, and prints the outcome as JSON. Arguments: a mode, a seed, the steps.
# The gem reads less for a subscription that names no types, so an even seed takes just those.
require "json"

require_relative "../../support/subject"
require_relative "walk"

mode, seed, steps = ARGV
Subject.load(mode.start_with?("own") ? "own" : "lich")
Subject.prepare_catalog
require mode == "off" ? "creature_core/api" : "creature_core"
CreatureCore.rules = mode == "own" ? :lich_5_20 : :current if CreatureCore.standalone?
$creature_debug = true if mode == "debug"

def respond(_line) = nil

GameObj = Struct.new(:targets).new([])
EventWalk.now = Time.at(1_800_000_000)
Time.singleton_class.prepend(Module.new { def now = EventWalk.now })
module Lich
  module Gemstone
    module Combat
      Tracker = EventWalk
    end
  end
end

# What Edits has a method call. It changes the creature, unless the model has to read by that method.
module Probe
  WRITERS = %i[sync_crtr_status add_status remove_status].freeze

  def self.touch(creature, name)
    creature.instance_exec { @status.delete("rooted") || (@status << "rooted") } if WRITERS.include?(name)
  end
end

def reload_lich
  files = $LOADED_FEATURES.grep(/creature(_base|_facade)?\.rb/).select { _1.include?(File.basename(Subject.lich_dir)) }
  Subject.quietly { files.each { load _1 } }
end

SWAPS = [-> { CreatureCore.disable }, -> { reload_lich }, -> { CreatureCore.enable }, -> { reload_lich },
         -> { $creature_debug = !$creature_debug }].cycle

def first_difference(walks, steps, swapping)
  steps.times do |count|
    swapped = swapping && (count % 100).zero? && (SWAPS.next.call || true)
    found = walks.filter_map { |walk| (walk.step(:stand_still) if swapped) || walk.step }.first
    return "step #{count}, #{found}" if found
  end
  nil
end

outcome = begin
  types = CreatureCore::Room::Subscription.const_get(Integer(seed).even? ? :TYPES : :ALL_TYPES)
  walks = CreatureCore::Game::ALL.map { |game| EventWalk.new(game, Integer(seed), types) }
  { difference: first_difference(walks, Integer(steps), mode == "swaps"), heard: walks.map(&:heard) }
rescue CreatureCore::Error => e
  { refused: e.message }
rescue StandardError, SystemStackError => e
  raise if e.backtrace.none? { _1.include?("events/model.rb") }

  { unreadable: e.message.lines.first } # by Lich's own methods, so there is nothing to compare with
end
puts "", JSON.generate(outcome)
