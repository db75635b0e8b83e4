# frozen_string_literal: true

# Walks both games' rooms in a process of its own, and prints the outcome as JSON. Arguments: a mode, a seed, the steps.
require "json"
require "tmpdir"

require_relative "../../support/assess_parser"
require_relative "../../support/subject"
require_relative "walk"

mode, seed, steps = ARGV
Subject.load(mode.start_with?("own") ? "own" : "takeover")
CreatureCore.disable if mode == "off"
CreatureCore.rules = mode == "own" ? :lich_5_20 : :current if CreatureCore.standalone?
GameObj = Struct.new(:targets).new([])

# The gem's own classes have a parser in a Lich that has dropped its creature files.
Lich::Common.const_set(:XMLParser, Class.new) && CreatureCore::Moves.follow if mode == "own_current"
parser = Object.const_set(:XMLData, AssessParser.build(Lich::Common::XMLParser)) unless mode == "own"

if CreatureCore.standalone?
  Dir.mktmpdir do |folder|
    { ghoul: "{ undead: true, max_hp: 3000 }", cave_troll: "{ boss: true, max_hp: 150 }", kobold: "{ max_hp: 40 }" }
      .each { |name, text| File.write("#{folder}/#{name}.rb", text) }
    Lich::Gemstone::CreatureTemplate.load_all(folder)
  end
end

GEMSTONE, DRAGONREALMS = CreatureCore::Game::ALL.map(&:host)

# Each gives some creatures an answer that their variables do not.
OVERRIDES = {
  GEMSTONE => { id: 9, name: "some rats", noun: :troll, low_hp?: true, hp_percent: 27.5, current_hp: 7.5, max_hp: 77,
                template: Struct.new(:max_hp, :undead).new(35, true), crtr_flag?: true },
  Lich::Gemstone::CreatureTemplate => { undead: true },
  DRAGONREALMS => { id: 1 << 70, name: "kobold", noun: "wisp", range: :pole, relation: "behind", target: "you",
                    enriched?: false, off_balance?: true, condition?: true, cursed?: true, friendly?: true,
                    matches?: true }
}.flat_map { |owner, answers| answers.map { [owner, *_1] } }.freeze

def overriding(owner, name, answer)
  return yield unless owner.method_defined?(name)

  original = owner.instance_method(name)
  owner.define_method(name) { |*given| (@id || 2).even? ? answer : original.bind_call(self, *given) }
  yield.tap { owner.define_method(name, original) }
end

walks = CreatureCore::Game::ALL.map { |game| FilterWalk.new(game, Integer(seed), parser) }
walk = -> { Integer(steps).times.lazy.flat_map { walks.filter_map(&:step) }.first }
difference = mode == "overridden" ? OVERRIDES.filter_map { overriding(*_1, &walk) }.first : walk.call
puts "", JSON.generate(difference: difference&.scrub, exercised: walks.map(&:exercised))
