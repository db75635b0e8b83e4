# frozen_string_literal: true

RSpec.describe CreatureCore::ChangeHooks do
  let(:heard) { [] }
  let(:watched) do
    Class.new do
      const_set(:OLD, 1)
      def old = nil
      def self.old = nil
    end
  end

  def news
    described_class.on_method(:spec) { |owner, name| heard << [owner, name] }
    described_class.on_constant(:spec) { |owner, name| heard << [owner, name] }
    yield
    heard.select { |owner, _| owner == watched || owner.equal?(watched.singleton_class) }
         .map { |owner, name| [owner.singleton_class? ? :singleton : :instance, name] }.uniq
  ensure
    %i[on_method on_constant].each { |kind| described_class.public_send(kind, :spec) { nil } }
  end

  changes = { [:define_method, :new, -> {}] => :new, %i[remove_method old] => :old, %i[undef_method old] => :old,
              [:include, Comparable] => nil, [:prepend, Comparable] => nil }
  changes.to_a.product(%i[instance singleton]).each do |(call, name), side|
    it "reports #{call.first} on the #{side} side" do
      described_class.watch(watched)
      owner = side == :instance ? watched : watched.singleton_class
      expect(news { owner.public_send(*call) }).to eq [[side, name]]
    end
  end

  it "reports extend and constants" do
    described_class.watch(watched)
    expected = [[:singleton, nil], *([%i[instance OLD], %i[instance NEW]] if RUBY_VERSION >= "3.2")]
    expect(news { [watched.extend(Comparable).send(:remove_const, "OLD"), watched.const_set(:NEW, 2)] }).to eq expected
  end

  it "reports a singleton method when it is the singleton class that is watched" do
    described_class.watch(watched.singleton_class)
    expect(news { watched.define_singleton_method(:new) { nil } }).to eq [%i[singleton new]]
  end

  it "leaves a class its own hooks, its private methods and their results" do
    own = []
    watched.define_singleton_method(:method_added) { |name| own << name }
    described_class.watch(watched)
    watched.define_method(:new) { nil }
    expect([own, watched.send(:remove_const, :OLD), watched.include(Comparable)]).to eq [[:new], 1, watched]
    expect(%i[remove_const method_removed singleton_method_added].select { watched.respond_to?(_1) }).to eq []
  end

  it "still reports after a module that hides the news is put in front" do
    described_class.watch(watched)
    watched.singleton_class.prepend(Module.new { def method_added(_name) = nil })
    expect(news { watched.define_method(:new) { nil } }).to eq [%i[instance new]]
  end

  it "adds its hooks once, and to nothing frozen" do
    described_class.watch(watched)
    expect { described_class.watch(watched) || watched.extend(Module.new) }
      .not_to(change { watched.singleton_class.ancestors.grep(described_class::Hooks) })
    expect { described_class.watch(Class.new.freeze) }.not_to raise_error
  end

  it "does not put hooks on a class whose ancestors change, or on its own hooks" do
    described_class.watch(watched)
    hooks = watched.singleton_class.ancestors.first
    described_class.watch(hooks)
    watched.prepend(Module.new)
    expect((watched.ancestors + hooks.singleton_class.ancestors).grep(described_class::Hooks)).to eq []
  end

  it "does not put hooks on an instance whose own ancestors change" do
    described_class.watch(watched)
    instance = watched.new
    instance.singleton_class.include(Comparable)
    expect(instance.singleton_class.ancestors.grep(described_class::Hooks)).to eq []
  end

  it "counts a class's ancestors up to Ruby's own" do
    described_class.watch(watched)
    child = Class.new(watched)
    expect([child, child.singleton_class, Comparable.singleton_class].map { described_class.leading_ancestors(_1) })
      .to eq [[child, watched], [child, watched].map(&:singleton_class), [Comparable.singleton_class]]
  end
end
