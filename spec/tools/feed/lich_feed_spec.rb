# frozen_string_literal: true

require "creature_core/tools/replay/lich_feed"

RSpec.describe CreatureCore::Replay::LichFeed::Parser do
  it "lets the game's own class mend each line, as Lich does before it parses" do
    parsed = []
    base = Class.new { define_singleton_method(:process_xml_data) { |text| parsed << text } }
    mender = Class.new { def clean_serverstring(text) = text.delete("\a") }
    stub_const("Lich::GameBase::Game", base)
    stub_const("Game", Class.new(base) { @game_instance = mender.new })
    described_class.new { nil }.read("a\a bell\n")
    expect(parsed).to eq ["a bell\r\n"]
  end

  it "gives Lich no name or instance of the log's to make a folder of, however the tag is written" do
    tags = []
    listener = Class.new(Ox::Sax) { define_method(:start_element) { |name| tags << name } }.new
    mender = Class.new { def clean_serverstring(text) = text.delete("\a") }
    stub_const("Game", Class.new { @game_instance = mender.new })
    Game.define_singleton_method(:process_xml_data) { |text| Ox.sax_parse(listener, text) }
    ["app", " app", "\tapp", "a\app", "settingsInfo"].each do |name|
      described_class.new { nil }.read(%(<#{name} char="../out" instance="../out"/><nav/>\n))
    end
    expect([tags & %i[app settingsInfo], tags.count(:nav)]).to eq [[], 5]
  end
end
