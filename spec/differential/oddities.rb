# frozen_string_literal: true

# Makes every call in every odd situation on one Subject, and prints each outcome: oddities.rb MODE
#
# Random sessions seldom reach the C's fallbacks. This goes through them in turn, each from the same small room.
require "set"

require_relative "../support/creatures"
require_relative "../support/subject"
require_relative "oddities/scene"
require_relative "parts"

def respond(line) = Scene.log&.push(Describe.call(line))

GameObj = Struct.new(:targets).new([Struct.new(:id).new("3")])

mode = ARGV.fetch(0)
Subject.load(mode, patches: false)
Corrections.apply if mode == "lich"
Creatures.load_templates
Creatures.move_every_object
Scene.stop_clock(pin: mode != "lich")

%w[calls states hunting arguments constants overrides].each { |part| require_relative "oddities/#{part}" }
[OddStates, OddHunting, OddArguments, OddConstants, OddOverrides].each(&:run)
puts "done"
