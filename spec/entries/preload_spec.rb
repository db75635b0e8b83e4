# frozen_string_literal: true

RSpec.describe "preloading into a Lich", :slow do
  def boot(*arguments, **options)
    in_folder(StandInLich.files) { |lich| run_ruby("-rcreature_core", "#{lich}/lich.rbw", *arguments, **options) }
  end

  it "waits for the game's files, takes over what it knows, and leaves no trace" do
    expect(boot("--known")).to have_attributes(err: "", out: <<~TEXT)
      early: nil
      parser: C
      in_room: C
      targets: [7]
      other game: nil
      tracing: 0
      loaded: 0
      filters: 5.20
    TEXT
  end

  it "leaves code that it does not know alone" do
    expect(boot.out).to include("parser: Ruby", "in_room: Ruby", "targets: [7]", "is not a version that the gem knows")
  end

  it "stays out under CREATURE_CORE=off" do
    expect(boot("--known", env: { "CREATURE_CORE" => "off" }).out)
      .to include("parser: Ruby", "filters: CREATURE_CORE=off is set")
  end

  it "stays out of Ruby's boxes" do
    skip "Ruby 4.0 brought them" if RUBY_VERSION < "4.0"
    outside_bundler = { "RUBY_BOX" => "1", "RUBYOPT" => nil, "BUNDLER_SETUP" => nil }
    expect(boot("--known", env: outside_bundler).out).to include("in_room: Ruby", "filters: RUBY_BOX=1 is set")
  end

  describe "a Lich that requires the gem in place of its own files" do
    let(:program) { "def respond(line) = puts(line); require 'creature_core/gemstone'; p defined?(Lich::Gemstone::Creature)" }

    it "is told why the binary does not load, and goes on with nothing defined" do
      outcome = with_broken_binary { run_ruby("-e", "LICH_VERSION = '5'; #{program}", **_1) }
      expect(outcome)
        .to have_attributes(status: 0, out: /\A--- creature_core: the native extension did not load.*\nnil\n\z/)
    end

    it "is unlike any other program, which gets an error" do
      expect(with_broken_binary { run_ruby("-e", program, **_1) }).to have_attributes(status: 1, err: /did not load/)
    end
  end

  it "says why in one line if the binary does not load" do
    with_broken_binary do |options|
      outcome = boot("--known", **options)
      expect(outcome).to have_attributes(status: 0, err: "", out: /parser: Ruby/)
      expect(outcome.out.lines.grep(/\A---/))
        .to match [/core: the native extension did not load \(.+\).*Ruby #{RUBY_VERSION}.*Lich is using its own/]
    end
  end
end
