# frozen_string_literal: true

# Makes seeded random calls on one Subject and prints each outcome: session.rb MODE SEED CALLS
#
# Odd seeds run without Lich's core patches, and every other pair also pins the native clock.
# The gem's own classes follow the rules of the Lich in LICH_DIR, or RULES. With EDITED set, the
# corrections go on in the takeover too, since the methods that they mend may have stayed Lich's.
# RECORDING names a file whose calls the session is to repeat.
require "zlib"

require_relative "../support/creatures"
require_relative "../support/subject"
require_relative "calls"
require_relative "corrections"
require_relative "describe"
require_relative "inputs"
require_relative "probe"
require_relative "recording"

def respond(line) = puts("  #{Describe.call(line)}")

# Stands in for the game's own target list.
module GameObj
  Target = Struct.new(:id)

  def self.targets = %w[1 2 5 8].map { |id| Target.new(id) }
end

class Session
  def initialize(mode, seed)
    Subject.load(mode, patches: seed.even?)
    Corrections.apply if mode == "lich" || ENV.key?("EDITED")
    CreatureCore.rules = ENV.fetch("RULES") { Subject.lichs_rules }.to_sym if mode == "own"
    Creatures.load_templates
    @pinned = mode != "lich" && seed[1] == 1
    @given = Inputs.new(seed)
    @menu = [Lich::Gemstone, Lich::DragonRealms].flat_map { |game| menu_for(game) }
    stub_clock
  end

  def step
    advance_clock
    game, kind, name, call = @menu[@given.upto(@menu.size - 1)]
    receiver = kind == :creature ? any_creature(game) : game.const_get(kind)
    puts "#{name} #{Describe.outcome { call.call(receiver, @given) }}"
    show_variables(receiver) if kind == :creature
  end

  private

  # A digest keeps the recorded session small.
  def show_variables(creature)
    variables = Describe.variables(creature)
    puts "  #{ENV.key?("RECORDING") ? Zlib.crc32(variables).to_s(16) : variables}"
  end

  def menu_for(game)
    sample = game::CreatureInstance.new(0, nil, nil)
    { Creature: [game::Creature, Calls::FACADE], CreatureInstance: [sample.class, Calls::HOST],
      creature: [sample, Calls::CREATURE] }
      .flat_map do |kind, (receiver, calls)|
        calls.flat_map { |name, (weight, call)| offers?(receiver, name) ? [[game, kind, name, call]] * weight : [] }
      end
  end

  def offers?(receiver, name) = name == :lookup || receiver.respond_to?(name[/\S+/])

  def any_creature(game)
    all = Array(game::Creature.all).grep(game::CreatureInstance) # an edited `all` may give anything
    all.empty? ? game::CreatureInstance.new(99, "arm", "kobold") : @given.pick(*all)
  end

  def stub_clock
    clock = @clock = [Time.at(1_800_000_000)]
    Subject.quietly { Time.define_singleton_method(:now) { clock.first } }
  end

  def advance_clock
    @clock[0] += @given.one_in?(300) ? @given.pick(61, 601, 901, 7201) : @given.pick(0, 0, 0, 1, 1r / 4)
    CreatureCore::Native.pinned_time = @clock.first if @pinned
  end
end

Recording.keep_to_calls_of(ENV["RECORDING"]) if ENV.key?("RECORDING")
session = Session.new(ARGV.fetch(0), Integer(ARGV.fetch(1)))
Integer(ARGV.fetch(2)).times { session.step }
