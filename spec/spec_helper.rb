# frozen_string_literal: true

require "tmpdir"

Dir[File.join(__dir__, "support", "*.rb")].each { |path| require path }

Subject.load(Subject.under_test, patches: false)

GS = Lich::Gemstone::Creature
DR = Lich::DragonRealms::Creature

RSpec.configure do |config|
  config.disable_monkey_patching!
  config.order = :random
  config.include Creatures
  config.include Processes
  config.include Sleeping
  Kernel.srand(config.seed)

  config.before(:example, :lich) { skip "needs LICH_DIR" unless Subject.lich_dir }
  config.before(:example, :own_classes) { skip "this Lich is newer than the gem's own classes" if Subject.newer_lich? }
  config.before(:example, :captures) { skip "needs ../shared/captures" unless File.directory?(Processes::CAPTURES) }

  config.before do |example|
    ENV["TZ"] = "UTC0"
    $creature_debug = nil
    CreatureCore.rules = example.metadata.fetch(:rules, :current) if CreatureCore.standalone?
    CreatureCore::Native.pinned_time = nil
    [GS, DR].each(&:configure).each(&:clear)
    Creatures.reset_housekeeping
    Creatures.load_templates
  end

  config.after { Creatures.forget_rooms }

  config.before(:suite) { TimeLimit.watch(config.reporter) }

  # Every allocation collects, and everything that can move does.
  if ENV["GC_STRESS"]
    config.around do |example|
      Creatures.move_every_object
      example.run
    ensure
      GC.stress = false
    end
    config.before { GC.stress = 1 } # minor collections, which also show up a missing write barrier
    config.after { GC.stress = false }
  end
end
