# frozen_string_literal: true

require_relative "probed_hunt"

RSpec.describe "a real Lich that requires the gem", :lich, :live do
  include ProbedHunt

  def on_route(route, &) = Routes.on_copy(route, Subject.lich_dir, &)

  # The answers, the lines of the debug log, and what the block makes of Lich at the end.
  def hunt(route, game)
    log = last = nil
    found = on_route(route) do |folder|
      answers(game, folder:) { |lich, part| (log = lich.debug_log) && (last = yield(lich)) if part == 5 }
    end
    [found, log, last]
  end

  # The damage that Lich's tracker counts for one blow, and the damage that was dealt.
  def tracked_and_dealt(lich)
    session = CreatureCore::Practice::Session.new(game: :gs).tap(&:login)
    lich.type(";e Lich::Gemstone::Combat::Tracker.enable!; echo 'tracking'; sleep", /tracking\]/)
    lich.play(session.command("east"))
    blow = session.command("attack")
    lich.play(blow + session.command("wait"))
    damage = "Lich::Gemstone::Creature[100_001].damage_taken"
    [lich.value_of("(sleep 0.1 while #{damage}.zero?) || #{damage}"), blow[/hit for (\d+)/, 1]]
  end

  %i[gs dr].each do |game|
    it "has plain Lich's answers and debug log in #{game}, with every unit native, by each route", :captures do
      plain, plain_log, loaded = hunt(:plain, game) { _1.value_of("defined?(CreatureCore)") }
      expect([plain.uniq.size, plain_log, loaded]).to match [be > 20, be_any, "nil"]

      %i[documented one_game dropped].each do |route|
        found, log, state = hunt(route, game) { [native_units(_1), _1.value_of("CreatureCore.standalone?")] }
        expect([route, state, log - plain_log])
          .to match [route, [10, (route == :dropped).to_s], [/info: creature_core [0.]+ is on; 0 of 0 parts native/]]
        difference = found.zip(plain).find { |ours, theirs| ours != theirs }
        expect([route, found.size, difference]).to eq [route, plain.size, nil]
      end
    end
  end

  %i[documented one_game].each do |route|
    it "goes off and on, and through ;hmr, by the #{route} route" do
      on_route(route) do |folder|
        LiveLich.run(:gs, folder:) do |lich|
          steps = [-> { lich.script("creature_core", "off") }, -> { lich.script("creature_core", "on") },
                   -> { lich.type(";hmr creature_base|gemstone/creature", %r{reloaded .*/creature\.rb}) }]
          expect(steps.map { |step| step.call && native_units(lich) }).to eq [0, 10, 10]
        end
      end
    end

    it "runs Lich's Ruby when the binary will not load, by the #{route} route" do
      on_route(route) do |folder|
        File.write(broken = "#{folder}/broken.rb", <<~RUBY)
          Kernel.prepend(Module.new do
            def require(path) = path.to_s.match?(%r{\\d/creature_core}) ? raise(LoadError, "bad") : super
          end)
        RUBY
        LiveLich.run(:gs, folder:, options: ["-r", broken]) do |lich|
          tracked, dealt = tracked_and_dealt(lich)
          expect([tracked, lich.script("creature_core", "status").join]).to match [dealt, /did not load/]
        end
      end
    end
  end

  it "runs Combat::Tracker on the gem's classes, once it has dropped its own" do
    tracked, dealt = on_route(:dropped) { |folder| LiveLich.run(:gs, folder:) { tracked_and_dealt(_1) } }
    expect(tracked).to eq dealt
  end
end
