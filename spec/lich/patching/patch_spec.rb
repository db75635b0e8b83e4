# frozen_string_literal: true

RSpec.describe CreatureCore::Patch do
  subject(:patch) { described_class.new }

  let(:owner) do
    Class.new do
      const_set(:LIMIT, 1)
      %i[public protected private].each { |kind| send(kind, define_method(:"#{kind}_one") { :old }) }
    end
  end

  def visibilities(*names) = names.map { |name| CreatureCore::MethodLookup.visibility(owner, name) }

  def loudly
    verbose = $VERBOSE
    $VERBOSE = true
    yield
  ensure
    $VERBOSE = verbose
  end

  it "keeps the visibility of what it replaces, there and back" do
    names = %i[public_one protected_one private_one]
    names.each { |name| patch.define(owner, name, -> { :new }, :private) }
    expect([visibilities(*names), owner.new.public_one]).to eq [%i[public protected private], :new]
    patch.undo
    expect([visibilities(*names), names.map { owner.new.send(_1) }]).to eq [%i[public protected private], %i[old] * 3]
  end

  it "copies a module's methods as they are, and takes away those that were new" do
    patch.merge(owner, Module.new { [define_method(:shown) { 1 }, private(define_method(:hidden) { 2 })] })
    expect([visibilities(:shown, :hidden), owner.new.send(:hidden)]).to eq [%i[public private], 2]
    patch.undo
    expect(owner.new.respond_to?(:shown) || owner.new.respond_to?(:hidden, true)).to be false
  end

  it "works beneath a prepended module, and beside an inherited method" do
    owner.prepend(Module.new { def public_one = [:front, super] })
    patch.define(owner, :public_one, -> { :new })
    patch.define(owner, :to_s, -> { "patched" })
    expect([owner.new.public_one, owner.new.to_s]).to eq [%i[front new], "patched"]
    patch.undo
    expect([owner.new.public_one, owner.instance_method(:to_s).owner]).to eq [%i[front old], Kernel]
  end

  it "undoes the last change first, and only once" do
    [2, 3].each { |limit| patch.set_constant(owner, :LIMIT, limit) }
    patch.set_constant(owner, :String, 4)
    expect([owner::LIMIT, owner::String]).to eq [3, 4]
    2.times { patch.undo }
    expect([owner::LIMIT, owner.constants]).to eq [1, [:LIMIT]]
  end

  it "makes no warnings, and leaves them on" do
    expect do
      loudly do
        patch.define(owner, :public_one, -> {})
        patch.set_constant(owner, :LIMIT, 2)
        patch.undo
        print $VERBOSE
      end
    end.to output("").to_stderr.and output("true").to_stdout
  end
end
