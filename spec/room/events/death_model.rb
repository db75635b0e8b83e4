# frozen_string_literal: true

# The part of the model that says when a creature is dead, and when that is news.
class DeathModel
  class << self
    # Lich's dead? may be an estimate, which counts only until the game has sent a tag.
    def dead?(creature)
      return true if creature.crtr_flag?(:dead)
      return false unless creature.respond_to?(:dead?)
      return creature.dead? unless tagged?(creature)

      health, most = %i[@health @max_health].map { creature.instance_variable_get(_1) }
      [health, most].all?(Integer) && most.positive? && health <= 0
    end

    def tagged?(creature) = creature.instance_variable_get(:@crtr_flags).then { _1.is_a?(Hash) && _1.any? }
  end

  def initialize(present)
    @seen_here = present.dup
    @missing_ids = []
    @returned = []
    @mourned = []
  end

  def move = [@seen_here, @missing_ids].each(&:clear)

  # The room is whole. A corpse that it shows alive has risen, or has given its id to another, and can die again.
  def see(creatures)
    @seen_here |= creatures
    @mourned -= creatures.reject { DeathModel.dead?(_1) }
  end

  def enter(creature)
    @seen_here << creature
    @returned << creature if @missing_ids.delete(creature.id)
  end

  # One that goes out of sight alive, with no move of the player's, may only have hidden.
  def leave(creature, dead)
    @missing_ids << creature.id if @seen_here.include?(creature) && !dead && !@mourned.include?(creature)
    [@seen_here, @returned, @mourned].each { _1.delete(creature) }
  end

  # For a creature that is dead. `found_so` is whether it was dead before, or is a newcomer with its first tag.
  def news?(creature, found_so)
    return false if @mourned.include?(creature) || (found_so && !@returned.include?(creature))

    @returned.delete(creature)
    @mourned << creature if DeathModel.tagged?(creature)
    true
  end
end
