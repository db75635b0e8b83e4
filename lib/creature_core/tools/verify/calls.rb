# frozen_string_literal: true

require_relative "../../lich/lich_api/method_ref"
require_relative "overrides"
require_relative "witness"

module CreatureCore
  module Verify
    # The calls that a session draws from. Each has a weight, and takes its target and the Inputs. It is made only on a
    # target that has the method that its name starts with, so a second call of one method may be "add_status for ever".
    module Calls
      def self.toggle(owner, name, body)
        if owner.instance_variable_get(:@toggled)&.delete(name)
          owner.remove_method(name)
          return :removed
        end
        return :kept if owner.method_defined?(name, false) || owner.private_method_defined?(name, false)

        owner.instance_variable_set(:@toggled, [*owner.instance_variable_get(:@toggled), name])
        owner.define_method(name, &body)
      end

      # Outside Lich, the gem has the parser's method itself.
      def self.parser = Game.constant(LichAPI::PARSER)&.allocate || CreatureCore

      def self.restore(owner) = [*owner.instance_variable_get(:@toggled)].dup.each { toggle(owner, _1, nil) }.size

      # Reading the variables costs the gem nothing. Asking for the containers costs it the index, so that is rare.
      def self.reach_storage(host, given)
        return %i[@instances @current_room_ids].map { [*host.instance_variable_get(_1)] } unless given.one_in?(600)

        given.one_in?(2) ? host.send(:instances).shift : host.send(:room_roster).reverse!
      end

      FACADE = {
        register: [30, lambda { |target, given|
          target.register(given.name, given.id, *([given.noun] unless given.one_in?(4)))
        }],
        lookup: [6, ->(target, given) { target[given.id] }],
        targets: [16, ->(target, given) { target.targets(*given.filters) }],
        in_room: [16, ->(target, given) { target.in_room(*given.filters) }],
        clear_room: [2, ->(target, _) { target.clear_room }],
        all: [2, ->(target, _) { target.all }],
        stats: [1, ->(target, _) { target.stats }],
        clear: [1, ->(target, given) { target.clear if given.one_in?(2) }],
        cleanup_old: [1, ->(target, given) { target.cleanup_old(*given.pick([], [30], [0], [2.5])) }],
        configure: [1, lambda { |target, given|
          target.configure(**given.pick({}, {}, { max_size: 4 }, { max_size: 9.5 }, { auto_register: false },
                                        { cleanup_max_age: 30 }))
        }],
        debug_on: [1, lambda { |target, given|
          target.debug_on(*given.pick([false], [false], [nil], [nil], [], [true], [:all], [:active]))
        }],
        sync: [30, ->(target, given) { target.sync(given.id, given.tag) }],
        feed_assess: [12, lambda { |target, given|
          ids = [given.id, given.id]
          nouns = [given.link_nouns(ids.first)] if Lich::Gemstone::CreatureInstance.respond_to?(:full_warning)
          entry = Witness.new(parser).parse_assess_line(given.lines.row, ids, *nouns)
          entry[:noun] = given.linked_noun if entry && given.one_in?(8) # out of the parser's order, in older Liches
          [entry, entry && target.feed_assess(entry)]
        }]
      }.freeze

      HOST = {
        forget: [1, ->(target, given) { target.forget(given.id) }],
        send: [1, ->(target, given) { reach_storage(target, given) }],
        mark_in_room: [2, ->(target, given) { target.mark_in_room(given.id) }],
        **%i[current_room_ids size full? max_size auto_register? housekeep sheltered_ids evict_stalest cleanup_max_age]
             .to_h { |name| [name, [1, ->(target, _) { target.public_send(name) }]] },
        in_room: [2, ->(target, given) { target.send(:apply_filters, target.all, given.filters) }],
        new: [1, lambda { |target, given|
          next restore(target.singleton_class) + restore(target) unless given.one_in?(6)

          for_every_creature = OVERRIDES.except(:valid_target?, :created_at)
          owner, table = given.pick([target.singleton_class, HOST_OVERRIDES], [target, for_every_creature])
          toggle(owner, *given.pick(*table)) # steep:ignore UnexpectedPositionalArgument
        }]
      }.freeze

      READERS = %i[statuses cleanup_expired_statuses valid_target? muckled? dead? max_hp current_hp hp_percent template
                   has_template? smite! smote? clear_smote ucs_expired? ucs_position ucs_tierup mark_fatal_crit!
                   fatal_crit? reset_damage injured_locations enriched? off_balance? cursed? friendly? crtr_flags?
                   last_seen_at touch_seen ever_hostile? health
                   stun_rounds stunned_for amputated_parts].freeze

      CREATURE = {
        sync_crtr_status: [20, ->(target, given) { target.sync_crtr_status(given.tag) }],
        add_status: [12, lambda { |target, given|
          target.add_status(given.status, *([given.duration] if given.one_in?(2)))
        }],
        remove_status: [5, ->(target, given) { target.remove_status(given.status) }],
        **%i[has_status? crtr_flag? flag_active? condition?].to_h do |name|
          [name, [4, ->(target, given) { target.send(name, given.flag) }]]
        end,
        **READERS.to_h { |name| [name, [2, ->(target, _) { target.public_send(name) }]] },
        essential_data: [2, ->(target, _) { target.essential_data }],
        add_damage: [5, ->(target, given) { target.add_damage(given.pick(5, 35, "12", 400, -3, 2**64)) }],
        "damage_taken=": [1, ->(target, given) { target.damage_taken = given.pick(0, 39.5, 40.0, 40) }],
        low_hp?: [2, ->(target, given) { target.low_hp?(*given.pick([], [90], [12.5])) }],
        add_injury: [2, ->(target, given) { target.add_injury(given.body_part, given.upto(3)) }],
        injured?: [1, ->(target, given) { target.injured?(given.body_part, given.upto(3)) }],
        set_ucs_position: [2, ->(target, given) { target.set_ucs_position(given.pick("good", 1, "3", "poor")) }],
        set_ucs_tierup: [1, ->(target, given) { target.set_ucs_tierup(given.pick("jab", nil)) }],
        apply_room_name: [3, lambda { |target, given|
          target.apply_room_name(given.name, *given.pick([], [given.linked_noun]))
        }],
        matches?: [4, ->(target, given) { target.matches?(given.description) }],
        infer_crtr_flags: [2, lambda { |target, given|
          target.infer_crtr_flags(given.pick({}, { mount: true }, { hostile: 1 }))
        }],
        "name=": [1, ->(target, given) { target.name = given.name }],
        status: [2, ->(target, given) { given.one_in?(2) ? target.status << given.status : target.status.shift }],
        "status=": [1, lambda { |target, given|
          target.status = given.pick([], ["prone"], Class.new(Array).new(["stunned"])) # steep:ignore
        }],
        "status_timestamps=": [1, lambda { |target, given|
          target.status_timestamps = given.pick({}, { "prone" => Time.now + 2 })
        }],
        add_stun_estimate: [2, ->(target, given) { target.add_stun_estimate(given.upto(3)) }],
        amputate!: [1, ->(target, given) { target.amputate!(given.body_part) }],
        coup_eligible?: [1, ->(target, given) { target.coup_eligible?(given.upto(5)) }],
        max_health: [2, lambda { |target, given|
          target.instance_variable_set(:@health, given.pick(nil, 50, 0, -16))
          target.instance_variable_set(:@max_health, given.pick(nil, 90, 0))
        }],
        define_singleton_method: [1, lambda { |target, given|
          name, body = given.pick(*OVERRIDES)
          target.define_singleton_method(name, &body) if given.one_in?(8) && !target.singleton_methods.include?(name)
        }]
      }.freeze
    end
  end
end
