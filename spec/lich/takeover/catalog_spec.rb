# frozen_string_literal: true

RSpec.describe CreatureCore::LichAPI::Catalog do
  include OnLich

  let(:refs) { described_class.versions.map(&:ref).uniq(&:key) }

  it "has a digest for every native method, and for every method that the C inlines" do
    sets = CreatureCore::Native.constants.grep(/Facade|Methods/) - [:GemMethods]
    native = sets.map { CreatureCore::Native.const_get(_1) }.flat_map { [_1].product(CreatureCore::MethodLookup.names(_1)) }
    expect(refs.filter_map(&:native_method).map { [_1.owner, _1.name] }).to match_array(native)
    expect(CreatureCore::Native::METHODS - refs.map(&:key)).to eq []
  end

  it "has no digest for a method that the C neither replaces nor inlines, but for those that build templates" do
    require "creature_core/lich/bestiary/template_code"
    expect(refs.reject { _1.constant? || _1.native_method }.map(&:key) - CreatureCore::Native::METHODS)
      .to match_array CreatureCore::Bestiary::TemplateCode::KEYS - CreatureCore::Native::METHODS
  end

  it "has the same revisions as the C, in the same order" do
    expect(CreatureCore::LichAPI::REVISIONS.map(&:name)).to eq CreatureCore::Native::REVISIONS
  end

  it "is refused a revision or a method that the C lacks" do
    expect { CreatureCore::Native.follow(0, :unheard_of) }.to raise_error(ArgumentError, /the C has no revision/)
    [-1, CreatureCore::Native::METHODS.size].each do |number|
      expect { CreatureCore::Native.follow(number, :original) }.to raise_error(ArgumentError, /no method/)
    end
  end

  it "binds only a module as GemStone's namespace" do
    expect { CreatureCore::Native::GemStoneMethods.namespace = 7 }.to raise_error(TypeError)
  end

  it "gives each game its own methods and the shared ones, and the parser to neither" do
    units = [[], *CreatureCore::Game::ALL.map { [_1] }].map { described_class.units(_1) }
    expect([units[0], units[1] - units[2], units[2] - units[1]]).to eq [[:assess], [:hit_points], [:feeds]]
  end

  %i[original link_nouns].each do |revision|
    it "puts the C in place of every method that it has, and keeps which are private, at #{revision}", :slow do
      expect(on_lich(<<~RUBY, revision:)).to eq [[], true, true]
        require "creature_core/lich/lich_api/catalog"
        own = ->(ref) { CreatureCore::MethodLookup.own(ref.owner, ref.name) }
        refs = CreatureCore::LichAPI::Catalog.versions.map(&:ref).reject(&:constant?).select(&:owner)
        hidden = -> { refs.select { _1.owner.private_method_defined?(_1.name) } }
        before = hidden.call
        require "creature_core"
        replaced = refs.select(&:native_method).select(&own)
        [replaced.select { own.call(_1).source_location }.map(&:key), replaced.size > 40, hidden.call == before]
      RUBY
    end
  end
end
