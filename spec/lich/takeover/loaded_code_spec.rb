# frozen_string_literal: true

RSpec.describe "the Lich that is running", :slow do
  include OnLich

  let(:start) { 'require "creature_core"; CreatureCore.enable' }

  it "has no files before any of it has loaded" do
    expect(evaluate('require "creature_core/lich/takeover/loaded_code"; CreatureCore::Takeover::LoadedCode.new([]).files'))
      .to eq []
  end

  it "does not take the gem's own classes for Lich's" do
    code = 'require "creature_core"; require "creature_core/lich/takeover/loaded_code"'
    expect(evaluate("#{code}; CreatureCore::Takeover::LoadedCode.new([]).files.size")).to eq 0
  end

  it "knows its files where the file system cannot tell that two are the same" do
    expect(on_lich("def File.identical?(*) = false; #{start}; not_native")).to eq []
  end

  it "knows a file that was reloaded under another name" do
    expect(on_lich(<<~RUBY)).to eq []
      File.link(BASE_FILE, other_name = "\#{BASE_FILE}.link")
      #{start}
      Subject.quietly { load other_name }
      not_native
    RUBY
  end

  it "leaves to Lich the methods of a module that has lost its name, and takes over the rest" do
    code = "BASE.send(:remove_const, :InstanceMethods); #{start}; [in_c?(:mark_in_room), not_native]"
    expect(on_lich(code)).to match [true, include("statuses")]
  end

  it "is not reloading when a file of Lich's runs a script that defines a method" do
    expect(on_lich(<<~RUBY)).to eq []
      #{start}
      $script = -> { BASE::ClassMethods.define_method(:mine) { nil } }
      eval("$script.call; $seen = not_native", TOPLEVEL_BINDING, BASE_FILE)
      $seen
    RUBY
  end

  it "is not reloading when a method of Lich's calls a script that makes an alias" do
    code = "#{start}; HOST.run { BASE::ClassMethods.alias_method(:again, :run) && not_native }"
    expect(on_lich(code) { |source| source.sub(/^(?= *def all =)/, "def run = yield\n") }).to eq []
  end
end
