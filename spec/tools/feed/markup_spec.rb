# frozen_string_literal: true

RSpec.describe CreatureCore::Feed, "on where things begin and end" do
  include Wire

  let(:feed) { described_class.new(game:) }
  let(:creatures) { game == :gs ? GS : DR }
  let(:open_list) { "<component id='room objs'>You also see " }

  def play(*lines) = feed << (lines.join + prompt)

  def room = creatures.in_room.map { [_1.id, _1.name] }

  def settled = ids(CreatureCore.room(creatures).settled)

  context "in GemStone" do
    let(:game) { :gs }

    def eel(id = 1, *flags) = gemstone_item(id, "eel", *flags)

    it "ends a list with its line, though its end tag is lost" do
      play("#{open_list}#{eel}.\n", "#{status(9)}#{bold(link(2, "pike"))} swims off.\n")
      expect(room).to eq [[1, "eel"]]
    end

    it "follows an interrupted list onto a line with no tag in it" do
      play("#{open_list}#{eel}, ...wait 1 second.\n", "#{bold(link(2, "pike"))}.</component>\n")
      expect(room).to eq [[1, "eel"], [2, "pike"]]
    end

    it "keeps the words of an interruption out of a name" do
      play(%(#{open_list}<pushBold/><a exist="1" noun="eel">eel...wait 2 seconds.\n), "</a><popBold/>.</component>\n")
      expect(GS[1].name).to start_with("eel").and(satisfy { !_1.include?("wait") })
    end

    it "starts each list with bold off" do
      play("<pushBold/>#{list(link(5, "wand"), eel)}")
      expect(room).to eq [[1, "eel"]]
    end

    it "ends a view at the prompt, and within a list" do
      play("<nav/>\n", %(<style id="roomName" />[Weir]\n))
      play("You also see #{eel}.\n")
      expect(room).to eq []
    end

    it "has a whole room at the end of a list, unless more tags may follow it" do
      settled
      feed << list(eel)
      expect { feed << list(eel(2), "and some other stuff") << status(3) }.not_to change { settled }.from([1])
      expect { feed.finish }.to change { settled }.to [2, 3]
    end

    it "takes what there is of an interrupted list at the end of the log" do
      feed << %(<dropDownBox id='dDBTarget' content_value="#1"/>\n)
      feed << "#{open_list}#{bold(link(1, "eel"))}, ...wait 1 second.\n"
      feed.finish
      expect(ids(GS.targets)).to eq [1]
    end

    it "goes by the list of targets alone, and keeps the target over a move" do
      play(%(<dropDownBox id='dDBTarget' content_value="#4"/><dropDownBox id='dDBSpell' content_value="#5"/><nav/>\n))
      expect(feed.target_id).to eq "4"
    end

    it "takes a blank noun for none" do
      play(list(bold(link(1, "eel", " "))))
      expect(GS[1].noun).to be_nil
    end

    it "counts a damaged line each time that it comes" do
      expect { 2.times { feed << %(<crtrStatus exist="9/>\n) } }.to change(feed, :damaged_lines).by(2)
    end

    it "takes a dead creature of another name for a new one, if the living one was in the last room" do
      play(list(eel))
      expect { play("<nav/>\n", list(gemstone_item(1, "pike", :dead))) }.to(change { GS[1].object_id })
    end
  end

  context "in DragonRealms" do
    let(:game) { :dr }

    def assessed = ids(CreatureCore.room(DR).query(:assessed))

    it "reads no other stream as an assess" do
      play(assess(1, "A rat").sub('id="assess"', 'id="talk"'))
      expect(DR.all).to eq []
    end

    it "knows an assess at the end of its line, and forgets it at a clear or a move" do
      play(status(1), status(2), "\n")
      steps = ["#{assess(1, "A rat")}\n", %(<clearStream id="talk"/>#{assess(2, "A bat")}\n),
               %(<clearStream id="assess"/>#{assess(2, "A bat")}\n), "<nav/>#{status(1)}#{status(2)}#{prompt}"]
      expect(steps.map { |line| (feed << line) && assessed }).to eq [[1], [1, 2], [2], []]
    end

    it "gives the names to a second batch of tags that begins on a line of its own" do
      play(list(bold("an eel"), bold("a pike")), status(1), status(2), "\n", status(3), status(2), status(4), "\n")
      play(list(bold("a pike"), "and some other stuff"))
      expect(ids(DR.in_room)).to eq [3, 2, 4]
    end

    it "gives a list's names to no later batch" do
      play(list(bold("an eel")))
      play(status(1), "\n")
      expect(room).to eq [[1, nil]]
    end

    it "knows in a list with no tags a creature that only an assess has named" do
      play(status(1), status(2), "\n", assess(1, "An eel"), assess(2, "A pike"), "\n")
      play(list(bold("a pike")))
      expect(room).to eq [[2, "a pike"]]
    end

    it "keeps a linked corpse that is listed with no mark and no tag" do
      play(list(saga_item(1, "eel")), status(1, :dead))
      expect { play(list(saga_item(1, "eel")), "<nav/>\n") }.not_to(change { DR[1].object_id })
    end

    { ["reed eel", nil] => true, ["eel with spots", "eel"] => true,
      ["pike", nil] => false }.each do |(name, noun), same|
      it "takes a living eel that is next linked as a #{name} for #{same ? "the same" : "another"} creature" do
        play(list(saga_item(1, "eel")), status(1))
        eel = DR[1]
        play(list(saga_item(1, name, *noun)), status(1))
        expect(DR[1].equal?(eel)).to be same
      end
    end

    it "keeps a creature that comes back under its name in other letters" do
      play(list(bold("an Eel")), status(1))
      expect { play("<nav/>\n", list(bold("an eel")), status(1)) }.not_to(change { DR[1].object_id })
    end

    it "puts a doubtful link in the room, though its tag never comes" do
      play(list(saga_item(1, "eel")), status(1))
      play(list(saga_item(1, "pike"), saga_item(2, "carp")), status(3))
      expect(room).to contain_exactly([1, "a pike"], [2, "a carp"], [3, nil])
    end
  end
end
