# frozen_string_literal: true

require "zlib"

require_relative "parts"

# What an edited method calls. It prints what it finds in the creatures and then changes them, each time in
# another way, so a call that the C skips, adds or moves shows as a difference.
module Probe
  CHANGES = [
    proc { @status.delete("prone") || (@status << "prone") },
    proc { @crtr_flags[:dead] = !@crtr_flags[:dead] },
    proc { @damage_taken &&= (@damage_taken + 17) % 60 },
    proc { @status_timestamps[(@status << "rooted").last] = Time.now - 1 },
    proc { @status.delete("stunned") || (@status << "stunned") },
    proc { @crtr_flags[:hostile] = !@crtr_flags[:hostile] },
    proc { @created_at, @last_seen_at = [@created_at, @last_seen_at].map { _1 && (_1 - 500) } }
  ].freeze

  class << self
    def call_from(name) = "::Probe.touch(self, #{name.to_sym.inspect})"

    def touch(receiver, name)
      creatures = creatures_of(receiver)
      puts "  probe #{name} #{Zlib.crc32(creatures.map { Describe.variables(_1) }.join)}"
      @calls = @calls.to_i + 1
      creatures.each { |creature| creature.instance_exec(&CHANGES[@calls % CHANGES.size]) }
      nil
    end

    private

    # The variables are read directly, since any method might be the edited one.
    def creatures_of(receiver)
      return [receiver].select { _1.instance_variable_get(:@crtr_flags) } unless receiver.is_a?(Module)

      host = receiver.is_a?(Class) ? receiver : Object.const_get("#{receiver.name}Instance")
      host.instance_variable_get(:@instances).to_h.values
    end
  end
end
