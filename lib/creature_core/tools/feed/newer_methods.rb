# frozen_string_literal: true

module CreatureCore
  class Feed
    # The feed's calls that only Lich 5.23's classes take. Older classes get as much as they can hold.
    module NewerMethods
      class << self
        # The C can take a creature out of any version's registry.
        def forget(host, id)
          return host.forget(id) if host.respond_to?(:forget)

          Loader.native::HostMethods.instance_method(:forget).bind_call(host, id)
        end

        def apply_linked_name(creature, name, noun)
          takes_a_noun = creature.respond_to?(:matches?) # the two came together
          takes_a_noun ? creature.apply_room_name(name, noun) : creature.apply_room_name(name)
        end

        def infer_flags(creature, flags)
          creature.infer_crtr_flags(flags) if creature.respond_to?(:infer_crtr_flags)
        end

        # Lich's own classes ask its GameObj instead.
        def list_targets(host, ids)
          host.listed_target_ids = ids if host.respond_to?(:listed_target_ids=)
        end
      end
    end
  end
end
