# frozen_string_literal: true

# A small room in one game: a wounded, stunned kobold, a corpse, a creature with no tag, and two that have left.
class Scene
  NOW = Time.at(1_800_000_000)
  TAG = { "hostile" => "1", "prone" => "1", "stunned" => "1" }.freeze
  FIGHT = { "@damage_taken": 31, "@ucs_position": 2, "@ucs_tierup": "jab", "@ucs_updated": NOW - 9,
            "@ucs_smote": NOW - 9, "@stun_estimated_until": NOW + 3, "@balance": "badly",
            "@conditions": %w[cursed].freeze }.freeze

  class << self
    # What the call printed, and which overrides it reached. It is nil while a scene is being set.
    attr_accessor :log

    # What Time.now gives. The native clock, if there is one, is pinned to it for as long as it is NOW.
    def time=(time)
      @time = time
      CreatureCore::Native.pinned_time = (time if time.equal?(NOW)) if @pin
    end

    attr_reader :time

    def stop_clock(pin:)
      @pin = pin
      Subject.quietly { Time.define_singleton_method(:now) { Scene.time } }
    end

    # Prints the outcome of each call, made in a new scene that the block has changed.
    def try(title, calls, game = Lich::Gemstone)
      calls.each do |name, call|
        scene = new(game)
        yield scene if block_given?
        puts "#{title}, #{name}: #{scene.outcome(call)}"
      end
    end
  end

  attr_accessor :facade, :host, :creature

  def initialize(game)
    @facade = game::Creature
    @host = game::CreatureInstance
    reset
    all = { 4 => "rat", 5 => "bat", 1 => "kobold", 2 => "troll", 3 => "mount" }.map do |id, name|
      host.clear_room if [5, 1].include?(id)
      host.register(name, id, name)
    end
    all.first(2).each_with_index { |gone, at| age(gone, 5000 + at) }
    (@creature = all[2]).sync_crtr_status(TAG)
    FIGHT.each { |name, value| @creature.instance_variable_set(name, value) }
    all[3].sync_crtr_status("dead" => "1")
  end

  def age(creature, seconds) = %i[@created_at @last_seen_at].each { creature.instance_variable_set(_1, NOW - seconds) }

  # The C finishes a tag that an error cuts short, and names a wrong type in its own way: see docs/differences.md.
  def outcome(call)
    Scene.log = []
    result = Describe.call(instance_exec(&call))
    "#{result} #{Scene.log.join(" ")} #{Describe.variables(creature)} #{storage}"
  rescue TypeError, NoMethodError
    "raised for a type"
  rescue StandardError => e
    "raised #{e.class}"
  end

  private

  def storage
    names = %i[@instances @current_room_ids @previous_room_ids]
    Describe.call([*names.map { [*host.instance_variable_get(_1)] }, host.instance_variable_get(:@last_housekeeping)])
  end

  def reset
    Scene.log = nil
    Scene.time = NOW
    $creature_debug = nil
    %i[@last_housekeeping @warned_full].each { |name| host.instance_variable_set(name, nil) }
    host.configure
    host.clear
  end
end
