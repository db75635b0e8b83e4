# frozen_string_literal: true

# The definition of an event: a difference between two whole states of a creature, taken when the outermost write
# returns. It is slow, and uses only Lich's public methods. Each method runs its block, and returns the events.
class EventModel
  State = Struct.new(:statuses, :flags, :dead, :hp, :assess)
  BLANK = State.new([], [], false).freeze

  def initialize(host, flags)
    @host = host
    @flags = flags
    @present = roster
    @newcomers = []
    @states = states
  end

  # Anything that may change creatures. Time may have passed since the last. `tagged` is who gets a tag, or its id.
  def write(tagged: nil)
    lapses = differences(nil)
    yield
    lapses + arrivals + differences(tagged.is_a?(Integer) ? @host[tagged] : tagged)
  end

  # The room is whole: whoever is not listed has left, and nobody is new any longer.
  def settle
    yield
    whole(roster)
  end

  # Emptying a room that has anyone in it shows that its last listing was whole.
  def clear_room(&) = (roster.empty? ? [] : whole(roster)) + write(&)

  private

  def roster = @host.current_room_ids.filter_map { |id| @host[id] }.uniq

  def states = (@host.all | @present).to_h { |creature| [creature, state_of(creature)] }

  def state_of(creature)
    flags = @flags.select { |flag| creature.crtr_flag?(flag) }
    dead = flags.include?(:dead) || (creature.respond_to?(:dead?) && creature.dead?)
    State.new(creature.statuses.map(&:to_sym).uniq, flags, dead, *details_of(creature))
  end

  # An assess is told by the objects that it leaves, since it may say just what the last one said.
  def details_of(creature)
    return [[creature.current_hp], nil] if creature.respond_to?(:current_hp)

    [nil, ([creature.enriched_at, creature.conditions].map(&:object_id) if creature.enriched_at)]
  end

  def whole(listed)
    events = arrivals + differences(nil) + (@present - listed).map { |creature| leave(creature) }
    @newcomers.clear
    events
  end

  def leave(creature) = [:left, @present.delete(creature), nil, nil]

  def arrivals
    (roster - @present).flat_map do |creature|
      earlier = @present.select { |other| other.id == creature.id }.map { |other| leave(other) }
      @present << creature
      @newcomers << creature
      [*earlier, [:entered, creature, nil, nil]]
    end
  end

  # A newcomer's first tag says what it is like, so its flags and health are no news, and a corpse only enters.
  def differences(tagged)
    before = @states
    @states = states
    @present.flat_map do |creature|
      now = @states.fetch(creature)
      news = changes(before.fetch(creature, BLANK), now).map { |type, name, active| [type, creature, name, active] }
      next news unless @newcomers.include?(creature)

      @newcomers.delete(creature) if creature == tagged
      unsaid = creature == tagged ? %i[flag_changed hp_changed] : %i[flag_changed]
      creature == tagged && now.dead ? [] : news.reject { |event| unsaid.include?(event.first) }
    end
  end

  def changes(before, now)
    flipped = @flags.reject { |flag| before.flags.include?(flag) == now.flags.include?(flag) }
    [*(before.statuses - now.statuses).map { |name| [:status_removed, name, false] },
     *(now.statuses - before.statuses).map { |name| [:status_added, name, true] },
     *flipped.map { |flag| [:flag_changed, flag, now.flags.include?(flag)] },
     *plain_changes(before, now).filter_map { |type, happened| [type] if happened }]
  end

  def plain_changes(before, now)
    { hp_changed: before.hp && before.hp != now.hp, assessed: now.assess && before.assess != now.assess,
      died: now.dead && !before.dead }
  end
end
