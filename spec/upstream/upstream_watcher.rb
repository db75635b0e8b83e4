# frozen_string_literal: true

# Loaded into a run of Lich's own specs. It writes what was native to native.json.
require "json"

route = ENV.fetch("ROUTE")
native_calls = 0
counter = TracePoint.new(:c_call) do |call|
  native_calls += 1 if %i[register sync sync_crtr_status in_room targets].include?(call.method_id)
end

# Lich's specs ask for this file by name, and it is among those dropped.
if route == "dropped"
  $LOADED_FEATURES << "common/creature/creature_base.rb"
  require "./spec/spec_helper"
  require "./lib/gemstone/creature"
end

RSpec.configure do |config|
  # Lich's specs never run its game loader, so this does that part.
  config.before(:suite) do
    %w[common/gameobj common/xmlparser gemstone/creature dragonrealms/creature].each { require "./lib/#{_1}" }
    require "creature_core" unless route == "plain"
    counter.enable
  end

  config.after(:suite) do
    not_native = route == "plain" ? [] : CreatureCore.status.reject { |_, unit| unit[:native] }.keys
    File.write("native.json", JSON.generate(native_calls:, not_native:))
  end
end
