# frozen_string_literal: true

RSpec.describe "the state that events read" do
  let(:room) { CreatureCore.room(GS) }
  let!(:creature) { GS.register("kobold", 1) } # it has no tag, so damage can kill it
  let!(:events) { room.settle.subscribe }

  # Each has the change, the way back, and an event that only a wrapper can hear.
  { "damage_taken=": [40, 0, [:died, 1]], "status=": [["odd"], [], [:status_added, 1, :odd]],
    "status_timestamps=": [{ "blind" => Time.at(0) }, {}, [:status_removed, 1, :blind]] }
    .each do |writer, (*values, event)|
    it "is read after #{writer}" do
      creature.add_status(:blind)
      values.each { creature.public_send(writer, _1) }
      expect(drain(events)).to include(event)
    end
  end

  [nil, 7, "x" * 99].each do |flags|
    it "is an error, and no crash, if a write finds flags of class #{flags.class}" do
      creature.instance_variable_set(:@crtr_flags, flags)
      creature.add_status(:blind)
      expect { drain(events) }.to raise_error(CreatureCore::Error, /cannot follow this GemStone room/)
    end
  end

  it "is read after health=, reset_damage and infer_crtr_flags" do
    2.times { creature.add_damage(40) && creature.reset_damage }
    creature.sync_crtr_status("health" => "5", "maxhealth" => "9")
    [0, nil].each { creature.health = _1 }
    mount = GS.register("horse", 2).tap { room.settle }
    [{ mount: true }, {}].each { mount.infer_crtr_flags(_1) }
    expect(drain(events)).to eq [*[[:died, 1]] * 3, [:entered, 2], *[[:flag_changed, 2, :mount]] * 2]
  end

  it "has each status once, and only those that have a name" do
    creature.status = ["odd", :odd, :even, "\xFF", 7, nil]
    creature.status = %w[odd even]
    expect(drain(events)).to eq [[:status_added, 1, :odd], [:status_added, 1, :even]]
  end

  it "takes no timers, and a timer beyond reckoning, for statuses that last" do
    creature.status_timestamps = { "odd" => Time.at(2**60) }
    creature.status = ["odd"]
    creature.status_timestamps = nil
    expect(drain(events)).to eq [[:status_added, 1, :odd]]
  end

  it "has the flags in whatever order they are stored" do
    creature.instance_variable_set(:@crtr_flags, { mount: true, hostile: false })
    expect(drain(events)).to eq [[:flag_changed, 1, :mount]]
  end

  { "status=": "@status is of class Integer", "status_timestamps=": "@status_timestamps is of class Integer" }
    .each do |writer, reason|
    it "gives the listener an error, once and after its events, for a bad #{writer}" do
      good = creature.public_send(writer.name.chop)
      [7, good].each { creature.public_send(writer, _1) }
      creature.status << "odd"
      expect(events.next(timeout: 0).name).to eq :odd
      expect { events.next(timeout: 0) }.to raise_error(CreatureCore::Error, /#{reason}/)
      expect(events.next(timeout: 0)).to be_nil
    end
  end

  it "is not read for a creature that is out of the room" do
    GS.clear_room
    room.settle
    creature.status = 7
    expect(drain(events)).to eq [[:left, 1]]
  end

  it "is read without making an object, when a tag changes nothing" do
    same = tag(:hostile, :prone)
    heard = allocations { creature.sync_crtr_status(same) }
    events.close
    expect(heard).to eq(allocations { creature.sync_crtr_status(same) })
  end

  it "wakes a listener for an error" do
    listener = wait_until_asleep(Thread.new { expect { events.next }.to raise_error(CreatureCore::Error) })
    creature.status = nil
    expect(listener.join).to be listener
  end

  it "wakes a listener that sleeps when a timer starts, and so when it runs out" do
    ends = room.subscribe(:status_removed)
    events.close
    listener = wait_until_asleep(Thread.new { ends.next })
    creature.add_status(:web, 0.05)
    expect(listener.value).to have_attributes(name: :web)
  end

  it "wakes nobody for a feed's refresh that changes nothing" do
    feed = CreatureCore::Feed.new(game: :gs)
    creature.sync_crtr_status(tag(:hostile))
    expect { feed << (Wire.list(Wire.gemstone_item(1, "kobold", :hostile)) + Wire.prompt) }
      .not_to change(CreatureCore::Native, :changes)
  end

  it "survives a compaction with nothing else holding the creature" do
    Thread.new { gemstone(2, :prone) && drain(events) && creature.class.forget(2) && nil }.join
    Creatures.move_every_object
    room.settle
    expect(drain(events)).to eq [[:left, 2]]
  end

  it "takes creatures with no id for different ones" do
    creature.id = nil
    other = GS.register("rat", 2).tap { GS.clear_room }.tap { _1.id = nil }
    creature.class.mark_in_room(1)
    room.settle && drain(events)
    other.class.mark_in_room(2)
    expect(drain(events)).to eq [[:entered, nil]]
  end

  it "converts an odd id no more often than Lich does, and leaves a wrong call to Lich" do
    id = double(to_i: 1)
    creature.class.mark_in_room(id)
    expect(id).to have_received(:to_i).once
    expect { GS.register("rat") }.to raise_error(ArgumentError)
    expect(drain(events)).to eq []
  end

  context "with a script's override" do
    let(:patch) { CreatureCore::Patch.new }
    let(:callers) { [] }

    after { patch.undo }

    def override(owner, name)
      original = owner.instance_method(name)
      callers = self.callers
      patch.define(owner, name, proc { |*given| (callers << Thread.current) && original.bind_call(self, *given) })
    end

    def fight = Thread.new { creature.add_damage(40) && room.settle }.join

    { creature: %i[statuses cleanup_expired_statuses crtr_flag? crtr_flags? current_hp max_hp inferred_max_hp
                   authoritative_health? template dead?],
      host: %i[current_room_ids []], templates: %i[[]] }.each do |place, names|
      names.each do |name|
        it "is read without running the #{place}'s #{name} on the writer's thread" do
          owners = { creature: creature.class, host: creature.class.singleton_class,
                     templates: Lich::Gemstone::CreatureTemplate.singleton_class }
          override(owners.fetch(place), name)
          writer = fight
          expect([drain(events), callers.include?(writer)]).to eq [[[:died, 1]], false]
        end
      end
    end

    it "is not read by an override that came after the last subscription closed" do
      events.close
      override(creature.class.singleton_class, :current_room_ids)
      GS.clear_room
      expect(callers).to eq []
    end

    it "is read again by a sleeping listener at the end of a refresh" do
      most = [400]
      patch.define(creature.class, :template, proc { Struct.new(:max_hp).new(most.last) })
      creature.add_damage(50)
      listener = wait_until_asleep(Thread.new { events.next })
      most << 50
      room.settle
      expect(listener.value).to have_attributes(type: :died)
    end

    it "gives an error for flags that it cannot read without that override" do
      override(creature.class, :crtr_flag?)
      creature.instance_variable_set(:@crtr_flags, nil)
      expect { events.next(timeout: 0) }.to raise_error(CreatureCore::Error, /@crtr_flags is of class NilClass/)
    end
  end
end
