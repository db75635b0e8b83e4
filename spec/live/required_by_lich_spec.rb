# frozen_string_literal: true

require "creature_core/practice"
require "fileutils"
require_relative "live_lich"

RSpec.describe "a Lich that requires the gem in place of its own creature files", :lich, :live do
  # The lines that docs/maintainers.md gives.
  let(:lines) { File.read(File.expand_path("../../docs/maintainers.md", __dir__))[/```ruby\n(begin.*?)```/m, 1] }

  def edited_lich
    Dir.mktmpdir do |folder|
      FileUtils.cp_r(Dir["#{Subject.lich_dir}/{lib,lich.rbw,spec}"], folder)
      FileUtils.mv("#{folder}/lib/gemstone/creature.rb", "#{folder}/lib/gemstone/creature_in_ruby.rb")
      File.write("#{folder}/lib/gemstone/creature.rb", lines)
      yield folder
    end
  end

  # The damage that Lich's tracker counts for one blow, and the damage that was dealt.
  def tracked_and_dealt(lich)
    session = CreatureCore::Practice::Session.new(game: :gs).tap(&:login)
    lich.type(";e Lich::Gemstone::Combat::Tracker.enable!; echo 'tracking'; sleep", /tracking\]/)
    lich.play(session.command("east"))
    blow = session.command("attack")
    lich.play(blow + session.command("wait"))
    damage = "Lich::Gemstone::Creature[100_001].damage_taken"
    [lich.value_of("100.times { sleep 0.1 if #{damage}.zero? } && #{damage}"), blow[/hit for (\d+)/, 1]]
  end

  it "runs on the gem's classes, with Combat::Tracker on" do
    edited_lich do |folder|
      LiveLich.run(:gs, folder:) do |lich|
        expect(lich.value_of("[CreatureCore.standalone?, $LOADED_FEATURES.grep(/creature_in_ruby/)]"))
          .to eq "[true, []]"
        tracked, dealt = tracked_and_dealt(lich)
        expect(tracked).to eq dealt
      end
    end
  end

  it "falls back on Lich's Ruby when the binary will not load" do
    edited_lich do |folder|
      File.write(broken = "#{folder}/broken.rb", <<~RUBY)
        Kernel.prepend(Module.new do
          def require(path) = path.to_s.match?(%r{\\d/creature_core}) ? raise(LoadError, "bad") : super
        end)
      RUBY
      LiveLich.run(:gs, folder:, options: ["-r", broken]) do |lich|
        expect(lich.value_of("$LOADED_FEATURES.grep(/creature_in_ruby/).size")).to eq "1"
        tracked, dealt = tracked_and_dealt(lich)
        expect(tracked).to eq dealt
      end
    end
  end
end
