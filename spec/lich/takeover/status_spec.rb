# frozen_string_literal: true

RSpec.describe "what the gem says of itself", :slow do
  include OnLich

  ScriptPatches::WAYS.each do |way|
    it "follows a script that patches a native method #{way}, and then undoes that" do
      patched = { native: false, partly: true, reason: /valid_target\? has been overridden/ }
      expect(on_lich(<<~RUBY)).to match [patched, []]
        require "creature_core"
        undo = ScriptPatches.#{way}(HOST, :valid_target?)
        [CreatureCore.status[:targeting], undo.call && not_native]
      RUBY
    end
  end

  { "prepends before the takeover" => "ScriptPatches.by_prepend(HOST, :valid_target?); require 'creature_core'",
    "puts Lich's own method back" =>
      "undo = ScriptPatches.by_alias(HOST, :valid_target?); undo.call; lichs = HOST.instance_method(:valid_target?); " \
      "require 'creature_core'; HOST.define_method(:valid_target?, lichs)",
    "puts other C in its place" =>
      "require 'creature_core'; HOST.define_method(:valid_target?, Kernel.instance_method(:frozen?))",
    "removes it" => "require 'creature_core'; HOST.remove_method(:valid_target?)" }.each do |what, code|
    it("is not native if a script #{what}") { expect(on_lich("#{code}; not_native")).to eq ["targeting"] }
  end

  it "follows an override in the gem's own classes" do
    expect(evaluate(<<~RUBY)).to eq [[], ["targeting"]]
      require "creature_core"
      left = -> { CreatureCore.status.reject { |_, unit| unit[:native] }.keys }
      [left.call, Lich::Gemstone::CreatureInstance.prepend(Module.new { def valid_target? = true }) && left.call]
    RUBY
  end

  describe "on a Ruby without RubyVM::AbstractSyntaxTree" do
    let(:older) { "RubyVM.send(:remove_const, :AbstractSyntaxTree)" }

    it "is that only the edited method is left to Lich, in the report too" do
      code = "#{older}; require 'creature_core'; require 'creature_core/script'; " \
             "[not_native, in_c?(:register), CreatureCore::Report.on_running_lich]"
      expect(on_lich(code) { with_line(_1, "in_room", "@edited = 1") })
        .to match [["filters"], true, end_with(/not native: 1 of/, /#in_room .*not be examined.*AbstractSyntaxTree/)]
    end

    it "is the same from Lich's files" do
      files = StandInLich.files
      files[StandInLich::BASE] = with_line(files[StandInLich::BASE], "in_room", "@edited = 1")
      outcome = in_folder(files.merge("older.rb" => older)) do |lich|
        run_ruby("-r#{lich}/older", "-r#{lich}/digests", Processes::COMMAND, "report", lich)
      end
      expect(outcome).to have_attributes(status: 0, out: /not native: 1 of/)
    end
  end
end
