# frozen_string_literal: true

RSpec.describe "a room, on a Lich that has changed", :slow do
  include OnLich

  let(:story) do
    <<~RUBY
      require "creature_core"
      def respond(line) = raise(line)
      room = CreatureCore.room(DR).tap(&:settled)
      events = begin room.subscribe; rescue CreatureCore::Error => e; e; end
      [{ 1 => %w[hostile calmed] }, { 1 => %w[dead], 2 => [] }, { 2 => [] }].each do |tags|
        DR.clear_room
        tags.each { |id, flags| DR.sync(id.to_s, flags.to_h { [_1, "1"] }) }
        Lich::Common::XMLParser.new.tag_end("prompt")
      end
      told = begin
        raise events if events.is_a?(Exception)

        Enumerator.produce { events.next(timeout: 0) }.take_while(&:itself).map(&:type)
      rescue CreatureCore::Error => e
        e.message
      end
      [room.query.map(&:id), room.settled.map(&:id), told]
    RUBY
  end

  told = %w[entered status_added status_removed flag_changed flag_changed died entered left]

  { "renames `instances`" => [/(?<!@)\binstances\b/, "known_ones"], "renames `room_roster`" => %w[room_roster here],
    "renames its storage" => [/@(instances|current_room_ids)/, '@the_\1'],
    "keys by String" => [/\b(key|id)\.to_i/, '\1.to_s'],
    "renames @crtr_flags" => %w[@crtr_flags @flags] }.each do |change, edit|
    it("has the same events if it #{change}") { expect(on_lich(story) { _1.gsub(*edit) }).to eq [[2], [2], told] }
  end

  { "@status is of class Set, not Array" => ["@crtr_flags = [], {}", "@crtr_flags = Set.new, {}"],
    "a creature has no @status_timestamps" => %w[@status_timestamps @timers],
    "a status's timer is of class Float" => [/(= Time\.now)( \+ seconds if|\n\s+@status_timestamps.f)/, '\1.to_f\2'],
    "there is no remove_status" => %w[remove_status drop_status],
    "CRTR_CLASSIFICATION_FLAGS has 0 flags" => %w[CRTR_CLASSIFICATION_FLAGS CRTR_CLASS_FLAGS],
    "Lich has a Time of its own" => ["module InstanceMethods\n", "module InstanceMethods\nTime = Class.new(Time)\n"] }
    .each do |reason, edit|
    it "refuses events, and goes on working, when #{reason}" do
      answer = on_lich(story) { "require 'set'\n#{_1.gsub(*edit)}" }
      expect(answer).to match [[2], [2], include("DragonRealms room: #{reason}")]
    end
  end

  it "names each method that it needs and misses, until that is back" do
    names = %w[register clear_room initialize_status_tracking sync_crtr_status add_status remove_status]
    expect(on_lich(<<~RUBY)).to match [*names.map { end_with("room: there is no #{_1}") }, false]
      require "creature_core"
      CreatureCore.disable
      refusals = #{names}.map do |name|
        owner = HOST.respond_to?(name) ? BASE::ClassMethods : BASE::InstanceMethods
        original = owner.instance_method(name).tap { owner.remove_method(name) }
        (CreatureCore.room(DR).subscribe rescue $!.message).tap { owner.define_method(name, original) }
      end
      refusals << CreatureCore.room(DR).subscribe.closed?
    RUBY
  end

  it "has no deaths if it has no flag for them" do
    expect(on_lich(story) { _1.sub("hostile disengaged dead", "hostile disengaged") }.last)
      .to eq %w[entered status_added status_removed flag_changed entered left]
  end

  it "has the statuses that its own way of expiring them leaves" do
    answer = on_lich(story) { with_line(_1, "cleanup_expired_statuses", "@status.delete('calm')") }
    expect(answer.last).to eq told.grep_v(/status/)
  end

  it "refuses events when a writer is in a frozen class" do
    expect(on_lich("BASE::InstanceMethods.freeze\n#{story}").last).to include("sync_crtr_status is in a frozen class")
  end

  it "refuses events and snapshots when it cannot list the room, which still takes queries" do
    expect(on_lich(<<~RUBY) { _1.sub("def current_room_ids", "def ids_here") }).to match [1, *[/current_room_ids/] * 2]
      require "creature_core"
      room = CreatureCore.room(DR)
      DR.sync(1, {})
      [room.query.count, *%i[subscribe settled].map { begin room.send(_1); rescue CreatureCore::Error; $!.message; end }]
    RUBY
  end

  it "tells a listener when a reload brings such a change" do
    expect(on_lich(<<~RUBY)).to include("a creature has no @status_timestamps")
      require "creature_core"
      events = CreatureCore.room(DR).subscribe
      listener = Thread.new { events.next(timeout: 30) rescue $!.message }
      wait_until_asleep(listener)
      File.write(BASE_FILE, File.read(BASE_FILE).gsub("@status_timestamps", "@timers"))
      reload
      listener.value
    RUBY
  end

  it "tells a listener of a method that could not be wrapped again, until it has been" do
    expect(on_lich(<<~RUBY)).to match ["add_status", /add_status could not be wrapped: not now \(IOError\)/, "entered"]
      require "creature_core"
      events = CreatureCore.room(DR).subscribe(:entered)
      listener = wait_until_asleep(Thread.new { events.next(timeout: 5) rescue $!.message })
      HOST.define_singleton_method(:define_method) { |*| raise IOError, "not now" }
      defined = HOST.class_eval { def add_status(*) = super }
      told = listener.value
      HOST.singleton_class.remove_method(:define_method)
      HOST.remove_method(:add_status)
      [defined, told, DR.sync(1, {}) && events.next(timeout: 0).type]
    RUBY
  end

  it "still ends a wait with a timer that it cannot see" do
    expect(on_lich(<<~RUBY) { _1.gsub("@status_timestamps", "@timers") }).to be true
      require "creature_core"
      DR.sync(1, {}).add_status(:web, 0.1)
      room = CreatureCore.room(DR)
      !Thread.new { room.wait_for(:not_web) }.join(20).nil?
    RUBY
  end

  it "gives an error in Lich's reader to the listener, and goes on with the other creatures" do
    answer = on_lich(<<~RUBY) { with_line(_1, "statuses", "raise NotImplementedError, 'not yet' if @id == 1") }
      require "creature_core"
      room = CreatureCore.room(DR)
      events = room.subscribe(:status_added, :left)
      [1, 2].each { DR.sync(_1, { "prone" => "1" }) }
      DR.clear_room
      room.settle
      Array.new(5) { events.next(timeout: 0)&.then { [_1.type, _1.creature.id] } rescue "\#{$!.class}: \#{$!.message}" }
    RUBY
    expect(answer).to match [["status_added", 2], ["left", 1], ["left", 2],
                             /\ACreatureCore::Error: .*not yet \(NotImplementedError\)/, nil]
  end
end
