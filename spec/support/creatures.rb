# frozen_string_literal: true

# Small helpers for making creatures and looking at them.
module Creatures
  TEMPLATES = File.expand_path("../fixtures/creatures", __dir__)

  class << self
    def forget_templates
      Lich::Gemstone::CreatureTemplate.class_variable_set(:@@templates, {})
      Lich::Gemstone::CreatureTemplate.class_variable_set(:@@loaded, false)
    end

    def load_templates
      forget_templates
      Lich::Gemstone::CreatureTemplate.load_all(TEMPLATES)
    end

    # A room stays for the life of a process, so the specs end it by hand.
    def forget_rooms
      return if CreatureCore.autoload?(:Room)

      CreatureCore::Native.assess_parser = CreatureCore::Native.latest_assess = nil
      CreatureCore::Room.journals.each_value do |journal|
        journal.inboxes.clear
        journal.watch(nil)
      end
      CreatureCore::Room.instance_variable_set(:@journals, {}.freeze)
      [true, false].each { |gemstone| CreatureCore::Native::RoomState.open(gemstone, nil, nil, nil, [], []) }
    end

    def reset_housekeeping
      CreatureCore::Game::ALL.each do |game|
        game.host.instance_variable_set(:@last_housekeeping, nil)
        game.host.instance_variable_set(:@listed_target_ids, nil)
      end
    end

    # Verifying allocates a great deal, so any GC stress is lifted meanwhile.
    def move_every_object
      stress = GC.stress
      GC.stress = false
      return GC.compact if RUBY_VERSION < "3.2" # 3.1 doubles the heap on every verification

      GC.verify_compaction_references(expand_heap: true, toward: :empty)
    ensure
      GC.stress = stress
    end
  end

  def tag(*flags) = flags.to_h { |flag| [flag.to_s, "1".b] }

  def ids(creatures) = creatures.map(&:id)

  def gemstone(id, *flags, name: "kobold", noun: name&.split&.last)
    GS.register(name, id, noun).tap { |creature| creature.sync_crtr_status(tag(*flags)) }
  end

  # A plain class that includes CreatureBase.
  def new_host(&body)
    host = Class.new do
      include Lich::Common::CreatureBase

      attr_reader :id, :created_at

      def initialize(id, _noun, name)
        @id = id.to_i
        @name = name
        @created_at = Time.now
        initialize_status_tracking
      end

      def valid_target? = !crtr_flag?(:dead)
    end
    host.class_eval(&body) if body
    host
  end

  # For code that patches the core classes, and so needs a process of its own.
  def evaluate_on_subject(code)
    evaluate("Subject.load(#{Subject.under_test.inspect}, patches: false)\n#{code}", "-r#{__dir__}/subject")
  end

  # A subscription's waiting events, as [type, id, name].
  def drain(events)
    Enumerator.produce { events.next(timeout: 0) }.take_while(&:itself).map { [_1.type, _1.creature.id, *_1.name] }
  end

  def travel(seconds)
    later = Time.now + seconds
    allow(Time).to receive(:now).and_return(later)
  end

  # Objects allocated by a block that has already run twice.
  def allocations
    Array.new(3) do
      before = GC.stat(:total_allocated_objects)
      yield
      GC.stat(:total_allocated_objects) - before
    end.last
  end
end
