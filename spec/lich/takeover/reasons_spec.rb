# frozen_string_literal: true

RSpec.describe "why a takeover is or is not in place", :slow do
  include OnLich

  let(:reason) { "CreatureCore.status[:filters][:reason]" }

  it "is that Lich has not loaded, for the units of both games" do
    code = "LICH_VERSION = '5'; require 'creature_core'; [CreatureCore.enable, CreatureCore.status.size, #{reason}]"
    expect(evaluate(code)).to match [false, 11, /not loaded its creature files yet/]
  end

  it "is waited for by one trace, however often it is turned on" do
    code = "LICH_VERSION = '5'; require 'creature_core'; CreatureCore.enable"
    expect(evaluate("#{code}; ObjectSpace.each_object(TracePoint).count(&:enabled?)")).to eq 1
  end

  it "is not waited for beside the gem's own classes" do
    code = "require 'creature_core'; [CreatureCore.enable, ObjectSpace.each_object(TracePoint).count(&:enabled?)]"
    expect(evaluate(code)).to eq [false, 0]
  end

  it "is that a method has changed, even once the storage is in use" do
    code = "require 'creature_core'; HOST.send(:instances); CreatureCore.status[:registry][:reason]"
    expect(on_lich(code) { with_line(_1, "register", "@edited = 1") }).to match(/register is not a version/)
  end

  it "is partly, for a unit whose only C is a statement" do
    code = "require 'creature_core'; CreatureCore.status[:hostiles]"
    expect(on_lich(code, revision: :original) { with_line(_1, "targets", "@edited = 1") }).to include(partly: true)
  end

  it "names only the units of the game that is loaded" do
    code = "require ENV['LICH']; require 'creature_core'; CreatureCore.disable; CreatureCore.status.keys"
    units = in_folder(StandInLich.files) { evaluate(code, env: { "LICH" => "#{_1}/lib/dragonrealms/creature" }) }
    expect(units).to include("feeds").and(satisfy { !_1.include?("hit_points") })
  end

  it "follows each turning on and off, and says whether anything is native" do
    expect(on_lich(<<~RUBY)).to match [/not been turned on/, true, true, [], nil, nil, /turned off/]
      require "creature_core/api"
      [#{reason}, CreatureCore.enable, CreatureCore.enable, not_native, CreatureCore::Takeover.obstacle,
       CreatureCore.disable, #{reason}]
    RUBY
  end

  it "is off through a reload of the gem and of Lich, and on through one after enable" do
    expect(on_lich(<<~RUBY)).to match [false, /turned off/, true]
      require "creature_core"
      CreatureCore.disable
      Subject.quietly { $LOADED_FEATURES.grep(%r{creature_core(/takeover)?\\.rb}).each { load _1 } }
      reload
      seen = [in_c?, #{reason}]
      CreatureCore.enable
      reload
      seen << in_c?
    RUBY
  end

  it "is that Lich is reloading, until it has finished" do
    answer = on_lich("require 'creature_core'; reload(/creature_base/); [$during, not_native]") do |source|
      during = "Time = ::Time\n$during = [#{reason}, in_c?(:[])] if defined?(HOST)\n"
      source.sub("module InstanceMethods\n") { "#{_1}#{during}" }
    end
    expect(answer).to eq [["Lich is reloading its files", false], []]
  end

  it "is not that Lich is reloading, when a script aliases or restores one of Lich's methods" do
    expect(on_lich(<<~RUBY)).to eq [[], 0]
      require "creature_core"
      BASE::ClassMethods.alias_method(:set_up, :configure)
      module Lich::Common::CreatureBase::ClassMethods
        Subject.quietly { define_method(:configure, instance_method(:set_up)) }
      end
      [not_native, ObjectSpace.each_object(TracePoint).count(&:enabled?)]
    RUBY
  end

  { "IOError, \"no luck\\nat all\"" => "IOError: no luck", "NotImplementedError, 'no'" => "NotImplementedError: no" }
    .each do |error, told|
    it "is #{told}, with everything undone, if that comes halfway" do
      expect(on_lich(<<~RUBY)).to eq [false, told, ["--- creature_core: #{told}. Lich is using its own creature code."]]
        def respond(line) = ($said ||= []) << line
        require "creature_core/lich/takeover/installation"
        CreatureCore::Installer.define_singleton_method(:trust) { |*| raise #{error} }
        require "creature_core"
        [in_c?, #{reason}, $said]
      RUBY
    end
  end

  it "goes to standard error where there is no respond" do
    expect { CreatureCore::Takeover.tell_player("hello") }.to output("--- creature_core: hello\n").to_stderr
  end

  it "counts a unit's other reasons" do
    answer = on_lich("require 'creature_core'; CreatureCore.status[:filters]") do |source|
      source.gsub(/def (in_room|apply_filters|known_flag\?)/, "def old_\\1")
    end
    expect(answer).to eq(native: false, reason: "ClassMethods#in_room is not there (and 2 more)")
  end

  it "is no reason for a method that a later revision removed, or that has not come yet" do
    code = "require 'creature_core'; CreatureCore.status[:facade][:reason]"
    older = on_lich(code, revision: :original, file: "lib/gemstone/creature.rb") { _1.sub("self.targets", "self.foes") }
    expect([older, on_lich(code) { _1.sub("def forget", "def drop") }]).to eq ["Creature.targets is not there", nil]
  end

  { "deleted" => "File.delete(BASE_FILE)", "no longer Ruby" => "File.write(BASE_FILE, 'def')" }.each do |state, change|
    it "is that a method is not there, if its file is #{state}" do
      expect(on_lich("#{change}; require 'creature_core'; [#{reason}, in_c?(:sync, DR)]"))
        .to match [/is not there/, true]
    end
  end

  it "is native when a file has been reloaded by another path" do
    code = "Subject.quietly { load BASE_FILE.sub('/lib/', '/lib/../lib/') }; require 'creature_core'; not_native"
    expect(on_lich(code)).to eq []
  end

  it "is that other code redefined a method that has been removed, or replaced with C" do
    reasons = ["remove_method(:in_room)", "define_method(:in_room, Kernel.instance_method(:itself))"].map do |change|
      on_lich("BASE::ClassMethods.#{change}; require 'creature_core'; #{reason}")
    end
    expect(reasons).to all(eq("ClassMethods#in_room has been redefined by other code"))
  end
end
