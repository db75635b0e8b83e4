# frozen_string_literal: true

# Lich's side of a script trial: starts each script in turn, and says when they have ended. It is loaded ahead
# of lich.rbw, so that its thread belongs to no script, and no script can kill it.
require "json"

# The script that `--setup` makes ends with this call.
module CreatureCoreSetup
  class << self
    attr_reader :script

    # Lich ends a script's threads and hooks with it, and the combat tracker's thread belongs to whoever turned it on.
    def stay
      script = Script.current
      script.hidden = script.no_kill_all = true
      @script = script
      sleep
    end
  end
end

Thread.new(JSON.parse(ENV.fetch("CREATURE_CORE_TRIAL"))) do |plan|
  # These travel among the script's own commands, so the trial knows just which those are.
  tell_the_game = ->(word) { Game._puts("#{plan["mark"]} #{word}") }
  sleep 0.05 until File.exist?(plan["signal"])

  # Lich runs scripts of its own after a login, such as the one that asks DragonRealms who the character is.
  calm = 0
  300.times do
    sleep 0.05
    calm = Script.list.empty? ? calm + 1 : 0
    break if calm == 6
  end

  require_relative "no_windows" # only now, since Lich would try to start GTK's main loop
  started = plan["scripts"].all? do |name, arguments|
    tell_the_game.call("begins") if name == plan["scripts"].last.first
    script = Script.start(name, arguments)
    sleep 0.05 while Script.list.include?(script) && !script.equal?(CreatureCoreSetup.script)
    script
  end
  tell_the_game.call("ends")
  respond("#{plan["mark"]} #{started ? "ends" : "fails"}")
rescue StandardError => e
  $stdout.puts("--- creature_core: error: #{e.message}\n\t#{e.backtrace.first}\n#{plan["mark"]} fails")
  $stdout.flush
end
