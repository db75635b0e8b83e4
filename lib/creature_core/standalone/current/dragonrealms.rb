# frozen_string_literal: true

module CreatureCore
  module Standalone
    module Current
      # For DragonRealms' CreatureInstance.
      module DragonRealmsCreature
        # `noun` is the server's, which need not be the name's last word.
        def apply_room_name(name, noun = nil)
          return if @name_from_assess || name.nil?

          @name = name
          @noun = noun || derive_noun(name)
        end

        # Whether a Regexp fits the name, or some words are the noun or appear whole in the name.
        def matches?(wanted)
          return wanted.match?(@name) if wanted.is_a?(Regexp)

          words = wanted.to_s.strip.downcase
          !words.empty? && (@noun.to_s.downcase == words || " #{@name} ".downcase.include?(" #{words} "))
        end
      end
    end
  end
end
