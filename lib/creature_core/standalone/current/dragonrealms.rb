# frozen_string_literal: true

module CreatureCore
  module Standalone
    module Current
      # For DragonRealms' CreatureInstance.
      module DragonRealmsCreature
        # `noun` is from a link. A link ties its name to the id, so that name replaces even one from an assess.
        def apply_room_name(name, noun = nil)
          return if name.nil? || (@name_from_assess && !server_noun?(noun))

          @name = name
          @noun = resolve_noun(noun, name)
          note_noun_source(noun)
        end

        # Whether some words are the whole name, a phrase in it, or a link's noun. A noun that was only derived
        # proves nothing: a leopard "with luminous blue eyes" is no "eyes".
        def matches?(words)
          wanted = plain_words(words)
          return false if wanted.empty?

          whole = plain_words(@name)
          [whole, (@noun.downcase if @noun_from_server)].include?(wanted) || phrase_of?(whole, wanted)
        end

        private

        def plain_words(text) = Native.simplify_name(text.to_s.downcase)

        def phrase_of?(name, words) = words.include?(" ") && " #{name} ".include?(" #{words} ")

        def server_noun?(noun) = !(noun.nil? || noun.strip.empty?)

        def note_noun_source(noun) = @noun_from_server = server_noun?(noun)
      end
    end
  end
end
