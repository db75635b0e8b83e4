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

        private

        def server_noun?(noun) = !(noun.nil? || noun.strip.empty?)

        def note_noun_source(noun) = @noun_from_server = server_noun?(noun)
      end
    end
  end
end
