# frozen_string_literal: true

# The outline of a Lich, with creature code that the gem has never seen.
module StandInLich
  FILES = {
    "lib/common/xmlparser.rb" => <<~RUBY,
      module Lich
        module Common
          class XMLParser
            ASSESS_RANGES = {}.freeze
            ASSESS_RELATION = /stand-in/
            def parse_assess_line(_text, _ids) = :stand_in
          end
        end
      end
    RUBY
    "lib/dragonrealms/creature.rb" => <<~RUBY,
      module Lich
        module Common
          module CreatureBase
            module ClassMethods
              def in_room = :stand_in
            end
          end
        end

        module DragonRealms
          class CreatureInstance; end
          module Creature; end
        end
      end
    RUBY
    "lich.rbw" => <<~RUBY
      def respond(line) = puts(line)
      puts "early: \#{defined?(Lich).inspect}"
      require_relative "lib/common/xmlparser"

      # The gem is told that this parser is one it knows, so that there is something to take over.
      if ARGV.delete("--known")
        require "creature_core/takeover/checkout"
        known = CreatureCore::Takeover::Checkout.new(__dir__).recognition([]).digests
        CreatureCore::Takeover::DIGESTS.fetch("5.20").merge!(known)
      end
      require_relative "lib/dragonrealms/creature"

      row = Lich::Common::XMLParser.new.parse_assess_line("A rat (1: off balance) is facing you at melee range.", [])
      puts "parsed: \#{row == :stand_in ? row : row[:range]}"
      puts "other game: \#{defined?(Lich::Gemstone).inspect}"
      puts "tracing: \#{ObjectSpace.each_object(TracePoint).count(&:enabled?)}"
      puts "loaded: \#{$LOADED_FEATURES.grep(%r{/(?:optparse|prism|ox|creature_core/(?:cli|feed|standalone))\\.rb}).size}"
      puts "filters: \#{CreatureCore.status[:filters][:reason]}"
    RUBY
  }.freeze
end
