# frozen_string_literal: true

require_relative "death_model"

# The definition of an event: a difference between two whole states of a creature, taken when the outermost write
# returns. It is slow, and goes by Lich's own readers. Each method runs its block, and returns the events.
class EventModel
  State = Struct.new(:statuses, :flags, :dead, :hp, :assess)
  BLANK = State.new([], [], false).freeze

  def initialize(host, flags)
    @host = host
    @flags = flags
    @present = roster
    @newcomers = []
    @states = states
    @deaths = DeathModel.new(@present)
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

  def move
    yield
    @deaths.move
    []
  end

  private

  def roster = @host.current_room_ids.filter_map { |id| @host[id] }.uniq

  def states = (@host.all | @present).to_h { |creature| [creature, state_of(creature)] }

  def state_of(creature)
    flags = @flags.select { |flag| creature.crtr_flag?(flag) }
    State.new(creature.statuses.map(&:to_sym).uniq, flags, DeathModel.dead?(creature), *details_of(creature))
  end

  # An assess is told by the objects that it leaves, since it may say just what the last one said.
  def details_of(creature)
    return [[creature.current_hp], nil] if creature.respond_to?(:current_hp)

    [nil, ([creature.enriched_at, creature.conditions].map(&:object_id) if creature.enriched_at)]
  end

  def whole(listed)
    events = arrivals + differences(nil) + (@present - listed).map { |creature| leave(creature) }
    @newcomers.clear
    @deaths.see(listed)
    events
  end

  def leave(creature)
    @deaths.leave(creature, @states.fetch(creature).dead)
    [:left, @present.delete(creature), nil, nil]
  end

  def arrivals
    (roster - @present).flat_map do |creature|
      earlier = @present.select { |other| other.id == creature.id }.map { |other| leave(other) }
      @present << creature
      @newcomers << creature
      @deaths.enter(creature)
      [*earlier, [:entered, creature, nil, nil]]
    end
  end

  def differences(tagged)
    before = @states
    @states = states
    @present.flat_map do |creature|
      first_tag = creature == tagged && !@newcomers.delete(creature).nil?
      news(creature, before.fetch(creature, BLANK), @states.fetch(creature), first_tag)
        .map { |type, name, active| [type, creature, name, active] }
    end
  end

  # A newcomer's first tag says what it is like, so its flags and health are no news, nor is anything of a corpse's.
  def news(creature, before, now, first_tag)
    died = now.dead && @deaths.news?(creature, before.dead || first_tag) ? [[:died]] : []
    return died if first_tag && now.dead

    unsaid = [(:flag_changed if first_tag || @newcomers.include?(creature)), (:hp_changed if first_tag)]
    assessed, others = changes(before, now).reject { unsaid.include?(_1.first) }.partition { _1.first == :assessed }
    others + died + assessed # an assess brings a creature in before it describes it
  end

  def changes(before, now)
    flipped = @flags.reject { |flag| before.flags.include?(flag) == now.flags.include?(flag) }
    [*(before.statuses - now.statuses).map { |name| [:status_removed, name, false] },
     *(now.statuses - before.statuses).map { |name| [:status_added, name, true] },
     *flipped.map { |flag| [:flag_changed, flag, now.flags.include?(flag)] },
     *plain_changes(before, now).filter_map { |type, happened| [type] if happened }]
  end

  def plain_changes(before, now)
    { hp_changed: before.hp && before.hp != now.hp, assessed: now.assess && before.assess != now.assess }
  end
end
