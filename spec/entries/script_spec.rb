# frozen_string_literal: true

RSpec.describe "the Lich script", :slow do
  include OnLich

  let(:lic) { File.join(Subject::LIB, "creature_core/creature_core.lic") }

  def said(*commands, before: "", &edit)
    on_lich("#{before}; require 'creature_core/script'; #{commands}.map { CreatureCore::Script.run(_1) }", &edit)
  end

  it "says in one line that it is off, and how to turn it on" do
    expect(said("status", "on", "off", "status", "bench").values_at(0, 3, 4))
      .to all(match([/\Ait is off.*type ;creature_core on/]))
  end

  it "speaks in a player's words, and gives the detail on request" do
    on, status, detail, off = said("", "status", "detail", "off")
    expect([on, status.first(1), off]).to match [[/\Aon; all of/], on, [/\Aoff; Lich is using its own/]]
    expect([*on, *status, *off].grep(/unit|facade|CreatureCore|native/)).to eq []
    expect(detail).to have_attributes(size: 11).and include(
      "facade: native, as Lich 5.23", "statuses: native, as Lich 5.21 or so", "filters: native, as Lich 5.20"
    )
  end

  it "tells what is partly native" do
    status, detail = said("on", "status", "detail") { with_line(_1, "in_room", "@edited = 1") }.drop(1)
    expect(status.first).to match(/10 of the 11 parts.*answers are the same/)
    expect(detail).to include(/\Afilters: partly native: ClassMethods#in_room/)
  end

  it "times the room, leading with one figure, and is on again afterwards" do
    bench, detail, status = said("on", "bench", "bench detail", "status").drop(1)
    expect([bench, status.first]).to match [[/\d times as fast/], /\Aon;/]
    expect(detail).to include(/\Ain_room: \d+ ns, Lich \d+ ns/)
  end

  it "times a question by its best run" do
    clock = <<~RUBY
      require "creature_core/lich/commands/stopwatch"
      ticks = [0, 0.01, 0.0101, 0.02, 0.05, 1].cycle
      CreatureCore::Stopwatch.define_singleton_method(:clock) { ticks.next }
    RUBY
    expect(said("on", "bench detail", before: clock.chomp).last).to include "in_room: 500 ns, Lich 500 ns (1.0x)"
  end

  it "speaks of no Lich code where the classes are the gem's" do
    lines = evaluate('require "creature_core/gemstone"; require "creature_core/script"; ' \
                     "%w[on status off bench verify detail].flat_map { CreatureCore::Script.run(_1) }")
    expect([lines.first(5), lines.drop(5)])
      .to match [[include("built into this Lich")] * 5, include("registry: native, as Lich 5.23")]
  end

  describe "when the gem is missing" do
    def advice(prelude)
      program = "def respond(line) = puts(line); #{prelude}; load #{lic.inspect}"
      unbundled = %w[RUBYOPT RUBYLIB BUNDLER_SETUP BUNDLE_BIN_PATH].to_h { [_1, nil] }
      in_folder { run_ruby("-e", program, lib: _1, env: { **unbundled, "GEM_HOME" => _1, "GEM_PATH" => _1 }).out }
    end

    it "names this Ruby, and the file to install" do
      expect(advice("")).to include("Ruby #{RUBY_VERSION}", "install --local FILE.gem", "not on rubygems.org")
    end

    it "says what to do on a Ruby that no binary is ready for" do
      expect(advice("")).to match(/requires another Ruby version.*no system in its name.*C compiler/)
    end

    it "names Bundler, if that is hiding it, and keeps the player out of Lich's Gemfile" do
      said = advice("ENV['BUNDLE_BIN_PATH'] = 'x'")
      expect(said).to include("bundle exec", "RUBYLIB", "Do not add the gem to Lich's Gemfile")
      expect(said).not_to include('gem "creature_core"')
    end
  end
end
