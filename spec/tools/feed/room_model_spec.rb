# frozen_string_literal: true

RSpec.describe CreatureCore::Feed, "on what real logs hold" do
  include Wire

  let(:feed) { described_class.new(game:) }
  let(:creatures) { game == :gs ? GS : DR }
  let!(:events) { CreatureCore.room(creatures).subscribe }

  def play(*lines) = feed << (lines.join + prompt)

  def room = creatures.in_room.map { [_1.id, _1.name] }

  def told = Enumerator.produce { events.next(timeout: 0) }.take_while(&:itself).map { [_1.type, _1.creature.id] }

  def hostile(*ids) = "#{ids.map { status(_1, :hostile) }.join}\n"

  def view(heading, *items)
    %(<style id="roomName" />#{heading}\n<style id=""/>Reeds.  You also see #{items.join(", ")}.\n)
  end

  { " - Weir - -4" => "[Weir] (-4)", " - [Weir] (-4)" => "[Weir - 412] (-4)", " - Weir" => "[Weir - ] (u0)",
    " - [Weir] (**)" => "[Weir - 412 - (**)]", " - Weir - 4" => "[Weir - 412] (u4) (4)",
    " - [Weir]" => "[Weir - 412 - 412] (u4)" }.each do |subtitle, heading|
    context "with the subtitle #{subtitle} and the heading #{heading}" do
      let(:game) { subtitle.include?("[") ? :dr : :gs }

      it "knows the room by both" do
        play(%(<nav/><streamWindow id='main' subtitle="#{subtitle}"/>\n), list("some other stuff"))
        expect(feed.room_name).to eq "Weir"
        play(view(heading, saga_item(1, "eel")), hostile(1))
        expect([feed.room_name, ids(creatures.in_room)]).to eq ["Weir", [1]]
      end
    end
  end

  context "in DragonRealms" do
    let(:game) { :dr }
    let(:pair) { [list(bold("an eel"), bold("a heron")), hostile(1, 2)] }

    it "takes a batch of tags for the whole room, and says that lists are missing" do
      play(*pair)
      expect { play(hostile(2, 3)) }.to change(feed, :notes).from([]).to([/`streams`/])
      expect([room, told.last(2)]).to eq [[[2, "a heron"], [3, nil]], [[:entered, 3], [:left, 1]]]
    end

    it "tells two batches apart with no prompt between them" do
      play(*pair, hostile(3, 2))
      expect(ids(creatures.in_room)).to eq [3, 2]
    end

    { "after the view" => -> { [view("[Weir]", bold("an eel"), bold("a heron")), hostile(1, 2)] },
      "after a view with no list" => -> { [%(<style id="roomName" />[Weir]\n), hostile(1, 2)] },
      "on their own" => -> { [hostile(1, 2)] }, "with their list" => -> { pair } }.each do |how, again|
      it "keeps the names, and has no note, when the tags come again #{how}" do
        play("<nav/>\n", *pair, *instance_exec(&again))
        expect([room, told, feed.notes]).to eq [[[1, "an eel"], [2, "a heron"]], [[:entered, 1], [:entered, 2]], []]
      end
    end

    it "keeps the names when the list comes again with no tags" do
      play(*pair, pair.first)
      expect(room).to eq [[1, "an eel"], [2, "a heron"]]
    end

    it "names those of a room that is passed through within one prompt" do
      play(*pair, "<nav/>\n", list)
      expect(creatures.all.map(&:name)).to eq ["an eel", "a heron"]
    end

    it "names from the view one that came after the list" do
      play("<nav/>\n", *pair, view("[Weir]", bold("an eel"), bold("a heron"), bold("a pike")), hostile(1, 2, 3))
      expect(room.last).to eq [3, "a pike"]
    end

    it "says nothing of streams in a log that has them" do
      play("<popStream/>\n", hostile(1))
      expect(feed.notes).to eq []
    end

    it "keeps those that a list with no tags still names" do
      play(*pair)
      play(list("a twig", bold("a heron")))
      expect([room, told.drop(2)]).to eq [[[2, "a heron"]], [[:left, 1]]]
    end

    it "tells a corpse from its living twin in such a list" do
      play(list(bold("an eel"), "#{bold("an eel")} (dead)"), status(1, :hostile), status(2, :dead))
      play(list("#{bold("an eel")} (dead)"))
      expect(ids(creatures.in_room)).to eq [2]
    end

    it "keeps those that a cut list with no tags may be hiding" do
      play(*pair)
      play(list(bold("an eel"), "and a lot of other stuff"))
      expect(ids(creatures.in_room)).to eq [1, 2]
    end

    it "brings them back after an empty list, but not in the next room" do
      play(*pair)
      [list, pair.first].each { play(_1) }
      expect(ids(creatures.targets)).to eq [1, 2]
      play("<nav rm='9'/>\n", pair.first)
      expect(room).to eq []
    end

    ["some other stuff", "a lot of other stuff"].each do |cut|
      it "shifts no name in a list that ends with #{cut}" do
        play(list(bold("a pet"), bold("an eel"), "and #{cut}"), hostile(1, 2))
        expect(room).to eq [[1, nil], [2, nil]]
      end

      it "takes names from the view after #{cut}" do
        play("<nav/>\n", list(saga_item(1, "eel"), "and #{cut}"),
             view("[Weir]", saga_item(1, "eel"), saga_item(2, "heron")),
             hostile(1, 2))
        expect([room, told, feed.room_name])
          .to eq [[[1, "a eel"], [2, "a heron"]], [[:entered, 1], [:entered, 2]], "Weir"]
      end
    end

    it "reads a view that opens the log" do
      play(view("[Weir] (4)", bold("an eel")), hostile(1))
      expect(room).to eq [[1, "an eel"]]
    end

    { "another number" => "[Weir] (5)", "another name" => "[Bank]", "logxml's number" => "[Bank - 9] (u4)",
      "the same name and no number" => "[Weir]" }.each do |what, heading|
      it "takes nothing from a view with #{what}" do
        play(%(<nav rm='4'/><streamWindow id='main' subtitle=" - [Weir] (4)"/>\n), *pair)
        play(view(heading, bold("a pike")), hostile(7))
        play("<room><name>#{heading}</name><exists>You also see #{saga_item(8, "pike")}.</exists>#{status(8)}</room>\n")
        expect([ids(creatures.all), ids(creatures.in_room), feed.room_name]).to eq [[1, 2], [1, 2], "Weir"]
      end
    end

    it "reports no death and no status for a corpse that the log opens on" do
      play(status(1, :hostile, :dead, :prone))
      expect(told).to eq [[:entered, 1]]
    end

    { "plain" => -> { bold("a eel") }, "linked" => -> { saga_item(1, "eel") } }.each do |kind, item|
      it "makes a new creature of a corpse's id in the very next #{kind} list" do
        play(list("#{instance_exec(&item)} (dead)"), status(1, :dead))
        play(list(instance_exec(&item)), hostile(1))
        expect([room, told]).to eq [[[1, "a eel"]], [[:entered, 1], [:left, 1], [:entered, 1]]]
      end

      it "makes a new creature of a corpse's id under the same #{kind} name" do
        play(list("#{instance_exec(&item)} (dead)"), status(1, :dead), assess(1, "A eel"))
        play(list)
        play(list(instance_exec(&item)), hostile(1))
        expect([creatures[1].range, told]).to eq [nil, [[:entered, 1], [:left, 1], [:entered, 1]]]
      end
    end

    { "plain" => ->(_id, name) { bold("a #{name}") }, "linked" => ->(id, name) { saga_item(id, name) } }
      .to_a.product(["", " (dead)"]).each do |(kind, item), state|
      it "reports the death of one whose #{kind} corpse is listed as a heap of clay#{state}" do
        heron = instance_exec(2, "heron", &item)
        play(list(instance_exec(1, "golem", &item), heron), hostile(1, 2))
        corpse = instance_exec(1, "heap of clay", &item) + state
        2.times { play(list(corpse, heron), status(1, :hostile, :dead), hostile(2)) }
        expect([room, told.drop(2)]).to eq [[[1, "a heap of clay"], [2, "a heron"]], [[:flag_changed, 1], [:died, 1]]]
      end
    end

    it "knows the player's target from an assess, until a move" do
      play(%(<pushStream id="assess"/>You (off balance) are facing <d cmd='look #9'>it</d> at melee range.\n),
           "<popStream/>")
      expect { play("<nav/>\n") }.to change(feed, :target_id).from("9").to(nil)
    end
  end

  context "in GemStone" do
    let(:game) { :gs }
    let(:untagged) { bold("a #{link(1, "eel")}") }

    def target_list(ids) = %(<dropDownBox id='dDBTarget' content_value="#{ids}"/>\n)

    it "has a creature with no tag in the room, and says that the log has no tags" do
      play(list(untagged, link(5, "wand")))
      expect([room, creatures.targets, feed.notes]).to match [[[1, "eel"]], [], [/no creature tags/]]
    end

    it "makes it a target by the game's list, whichever comes first, unless it is a corpse" do
      play(list(untagged), target_list("#1,#2"))
      play(list(untagged, bold(link(2, "pike")), "#{bold(link(3, "carp"))} that appears dead"), target_list("#2,#1,#3"))
      expect([ids(creatures.targets), feed.target_id]).to eq [[1, 2], "2"]
    end

    it "keeps a corpse that is listed again with no tag" do
      play(list(gemstone_item(1, "eel", :dead)))
      play(list("#{untagged} that appears dead"))
      expect([ids(creatures.in_room(:dead)), told]).to eq [[1], [[:entered, 1]]]
    end

    it "reports the death of one that was here alive, even by its first tag" do
      play(list(untagged))
      play(list(gemstone_item(1, "eel", :dead)))
      expect(told.last).to eq [:died, 1]
    end

    it "reports the death of one whose corpse has another name" do
      play(list(gemstone_item(1, "golem")))
      2.times { play(list(gemstone_item(1, "heap of clay", :dead))) }
      expect([room, told.drop(1)]).to eq [[[1, "heap of clay"]], [[:flag_changed, 1], [:died, 1]]]
    end

    it "reports no death for a corpse that the player comes back to" do
      [[gemstone_item(1, "eel", :hostile)], [],
       [gemstone_item(1, "eel", :dead, :prone)]].each { play("<nav/>", list(*_1)) }
      expect(told).to eq [[:entered, 1], [:left, 1], [:entered, 1]]
    end

    it "goes by the view where the room window is disabled" do
      play("<nav rm='4'/>\n", view("[Fair] (4)", status(-1, health: 7, maxhealth: 9) + bold(bold(link(-1, "porter")))))
      expect(creatures.in_room.map { [_1.name, _1.current_hp] }).to eq [["porter", 7]]
      play(%(<style id="roomName" />[Fair] (4)\n<style id=""/>Nobody is about.\n))
      expect(room).to eq []
    end

    it "names from the view those whom a cut list left out" do
      play("<nav/>\n", list(gemstone_item(1, "eel"), "#{status(2, :hostile)} and a lot of other stuff"),
           view("[Weir]", untagged, bold(link(2, "kobold"))))
      expect([creatures.targets.map { [_1.name, _1.max_hp] }, told])
        .to eq [[["kobold", 40]], [[:entered, 1], [:entered, 2]]]
    end

    it "keeps a nameless creature the same one when its name comes" do
      play(list("#{status(2, :hostile)} and some other stuff"))
      play(list(gemstone_item(2, "kobold", :dead)))
      expect(told.map(&:first) - [:flag_changed]).to eq %i[entered died]
    end

    it "takes nothing from a view of another room" do
      play("<nav rm='4'/>\n", list(untagged))
      play(view("[Bank] (5)", gemstone_item(2, "pike", :hostile)))
      expect(ids(creatures.all)).to eq [1]
    end
  end
end
