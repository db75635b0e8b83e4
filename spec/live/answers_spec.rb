# frozen_string_literal: true

require_relative "live_lich"

RSpec.describe "filters and events in the real Lich", :lich, :live do
  include Wire

  def ogre(health, *flags) = list(gemstone_item(9, "mossy ogre", :hostile, *flags, health:, maxhealth: 900))

  def blow(damage) = <<~TEXT
    You swing a broadsword at #{bold("a #{link(9, "mossy ogre")}")}!
      AS: +200 vs DS: +50 with AvD: +30 + d100 roll: +70 = +250
       ... and hit for #{damage} points of damage!
  TEXT

  def heard(lich)
    lich.value_of("Enumerator.produce($events.next) { $events.next(timeout: 0.5) }.take_while(&:itself).map(&:type)")
  end

  def low_hp(lich) = lich.value_of("CreatureCore.room.query(:low_hp).count rescue $!.message")

  # Yields the Lich as it is after a restart.
  def with_tracker
    LiveLich.run(:gs, preload: true) do |lich|
      lich.value_of("sleep 0.1 until Combat::Tracker.settings.any?")
      expect(low_hp(lich)).to match(Subject.current_lich? ? "0" : "`;e Combat::Tracker.enable!` and restart")
      lich.value_of("Combat::Tracker.enable!")
      lich.stop
      again = LiveLich.new(Subject.lich_dir, lich.home)
      again.log_in(CreatureCore::Game::GEMSTONE, options: %w[-rcreature_core])
      yield again
    ensure
      again&.stop
    end
  end

  it "has a death only by the game's word, with the tracker turned on as the error says" do
    with_tracker do |lich|
      lich.value_of("sleep 0.1 until DownstreamHook.list.any?(/Tracker/)")
      lich.value_of("$events = CreatureCore.room.subscribe(:died, :hp_changed)")
      lich.play(ogre(900) + prompt + blow(450) + ogre(450) + prompt)
      expect(heard(lich)).to eq "[:hp_changed]"
      lich.play(list + prompt + ogre(-5, :dead) + prompt)
      expect(heard(lich)).to eq "[:died]"
    end
  end

  ["nil", "CreatureCore.disable"].each do |switch|
    it "has positions by this visit's assess and your own row, with no earlier query, after #{switch}" do
      arrive = "<nav rm='1'/>\n#{list(bold("a rat"), bold("a bat"))}#{status(1)}#{status(2)}#{prompt}"
      rows = <<~TEXT + assess(2, "A bat", "(2: off balance) is behind Corwin at melee range.") + prompt
        <pushStream id="assess"/><clearStream id="assess"/>You assess your combat situation...
        <popStream/><pushStream id="assess"/>You (off balance) are facing <d cmd='look #1'>a rat</d> (1) at melee range.
        <popStream/>
      TEXT
      LiveLich.run(:dr, preload: true) do |lich|
        lich.value_of(switch)
        found = [arrive + rows + (arrive * 2), arrive + rows].map do |stream|
          lich.play(stream)
          lich.value_of("CreatureCore.room.query(:melee).map(&:id)")
        end
        expect(found).to eq %w[[] [1]]
      end
    end
  end
end
