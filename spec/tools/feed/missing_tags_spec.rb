# frozen_string_literal: true

require "creature_core/tools/replay/lich_feed"

RSpec.describe "a log with creatures and no tags" do
  include Wire

  def note(*lines, options: []) = command("replay", *options, input: lines.join + prompt).err

  { "DR" => Wire.bold("a heron"), "GS4" => Wire.bold("a #{Wire.link(1, "heron")}") }.each do |instance, heron|
    context "when it is from #{instance}" do
      let(:untagged) { login(instance) + list(heron) + prompt }
      let(:tagged) { "#{login(instance)}#{list(heron)}#{status(1, :hostile)}\n#{prompt}#{list(heron)}#{prompt}" }

      [[], %w[--summary], %w[--events], %w[--json]].each do |options|
        it "gets a note from replay #{options.join}" do
          expect(note(untagged, options:)).to start_with "This log has no creature tags, so creatures may be missing"
        end
      end

      it "gets one if only the main window lists them" do
        expect(note(login(instance), "Reeds.  You also see #{heron}.\n")).to start_with "This log has no creature tags"
      end

      it "gets one for a login with no tags, before or after one that has them" do
        expect([note(untagged, tagged), note(tagged, untagged), note(untagged, tagged, tagged)])
          .to all start_with "Part of this log has no creature tags"
      end

      it "gets none with a tag, or with no creature" do
        empty = login(instance) + list("a twig") + "#{bold("Rain falls.")}\n"
        expect([note(tagged), note(empty), note(tagged, empty)]).to all eq ""
      end
    end
  end

  it "gets the note when Lich's own parser reads it" do
    stub_const("Game", Class.new { def self.process_xml_data(_text) = nil })
    allow(Time.singleton_class).to receive(:prepend)
    feed = CreatureCore::Replay::LichFeed.new(CreatureCore::Game::DRAGONREALMS) << list(bold("a heron"))
    expect(feed.notes).to match [/no creature tags/]
  end
end
