# frozen_string_literal: true

require "ripper"

RSpec.describe "the tree", :slow do
  # Each may use only itself and those before it. The entry files beside them tie them together.
  parts = %w[lich room standalone tools]
  root = "#{Subject::LIB}/creature_core"
  files = Dir.glob("**/*.rb", base: root)

  define_method(:part_of) { |path| parts.find { |part| path.start_with?("#{part}/") } }
  define_method(:text_of) { |path| File.read("#{root}/#{path}", encoding: "UTF-8") }

  # The part that defines each of CreatureCore's own classes and modules.
  let(:homes) do
    names = files.flat_map { |path| text_of(path).scan(/^  (?:class|module) (\w+)/).flatten.product([part_of(path)]) }
    names.group_by(&:first).transform_values { |pairs| parts.find { pairs.map(&:last).include?(_1) } }
  end

  # The parts whose constants some Ruby names. `Other::Name` is not CreatureCore's `Name`.
  def parts_named_in(ruby)
    tokens = [[], [], *Ripper.lex(ruby).map { _1.values_at(1, 2) }]
    names = tokens.each_cons(3).filter_map do |(_, scope), (_, joint), (kind, name)|
      name if kind == :on_const && (joint != "::" || scope == "CreatureCore")
    end
    homes.values_at(*names).compact
  end

  define_method(:parts_loaded_by) do |path, ruby|
    targets = ruby.scan(/(?:require_relative |expand_path\()"([^"]+)"/).flatten
    targets.map { File.expand_path("../#{_1}", "/#{path}").delete_prefix("/") }.map { part_of(_1) || _1 }
  end

  parts.each_with_index do |part, rank|
    it "has #{part}/ use no part that comes after it" do
      own = files.select { part_of(_1) == part }
      uses = own.to_h { [_1, (parts_named_in(text_of(_1)) + parts_loaded_by(_1, text_of(_1))).uniq] }
      expect(uses.values.flatten).to include(part)
      expect(uses.transform_values { _1 & parts.drop(rank + 1) }.reject { |_, later| later.empty? }).to eq({})
    end
  end

  it "has only tools/ load an entry file" do
    loaded = files.grep(%r{\A(?:lich|room|standalone)/}).flat_map { parts_loaded_by(_1, text_of(_1)) }
    expect(loaded.uniq & files.grep_v(%r{/}).map { _1.delete_suffix(".rb") }).to eq ["version"]
  end

  it "has short entry files, which reach a tool only by its autoload" do
    entries = files.reject { part_of(_1) }
    expect(entries.map { _1.delete_suffix(".rb") })
      .to match_array %w[api dragonrealms game_entry gemstone practice script version]
    entries.each do |path|
      ruby = text_of(path)
      autoloaded = Regexp.union(ruby.scan(/autoload :(\w+)/).flatten)
      rest = ruby.gsub(/^ *autoload .*/, "").gsub(autoloaded, "Autoloaded")
      expect([path, ruby.lines.size, parts_named_in(rest) + parts_loaded_by(path, rest)])
        .to match [path, be < 100, satisfy { !_1.include?("tools") }]
    end
  end

  describe "at a login" do
    always = %w[
      api version
      lich/error lich/game lich/interrupts lich/surroundings lich/switch lich/takeover
      lich/bestiary/lazy_templates lich/bestiary/pending_templates lich/bestiary/template_code
      lich/bestiary/template_files
      lich/lich_api/catalog lich/lich_api/constants lich/lich_api/method_ref lich/lich_api/revision
      lich/lich_api/revisions lich/lich_api/statements
      lich/native/bindings lich/native/callbacks lich/native/installer lich/native/loader
      lich/patching/change_hooks lich/patching/definition lich/patching/method_lookup lich/patching/overrides
      lich/patching/patch lich/patching/patch_lock lich/patching/wrappers
      lich/takeover/bytecode lich/takeover/finding lich/takeover/forwarders lich/takeover/installation
      lich/takeover/known_ending lich/takeover/known_statements lich/takeover/layout lich/takeover/lich_file
      lich/takeover/load_watch lich/takeover/loaded_code lich/takeover/method_text lich/takeover/originals
      lich/takeover/recognition lich/takeover/rewrite lich/takeover/source
    ]
    # The gem's files may be gone by the time that a script listens there.
    for_the_event_board = %w[
      room/driver room/event_board room/event_board/poster room/hit_points room/journal room/readers room/refreshes
      room/room room/subscription room/wait room/watch
    ]

    # The gem's files, and the libraries of its gemspec, that a Lich has once it has taken one step.
    define_method(:loaded) do |game, step, board: false|
      lich_files = StandInLich.files.reject { |name, _| name.end_with?("/events.rb") && !board }
      in_folder(lich_files) { |lich| evaluate(<<~RUBY) }
        %w[digests lib/common/xmlparser lib/#{game}/creature].each { require File.join(#{lich.inspect}, _1) }
        #{step}
        raise "not all native" unless CreatureCore.status.values.all? { _1[:native] }
        own = $LOADED_FEATURES.filter_map { _1.delete_prefix("#{root}/")[/\\A(\\w.*)\\.rb\\z/, 1] if _1.start_with?("#{root}/") }
        own + $LOADED_FEATURES.filter_map { _1[%r{/(ox|prism)\\.rb\\z}, 1] }
      RUBY
    end

    it "loads these files in GemStone" do
      expect(loaded("gemstone", "require 'creature_core'")).to match_array always
    end

    it "loads one more in DragonRealms" do
      expect(loaded("dragonrealms", "require 'creature_core'")).to match_array [*always, "lich/moves"]
    end

    it "loads a few more where Lich has an event board" do
      expect(loaded("gemstone", "require 'creature_core'", board: true)).to match_array always + for_the_event_board
    end

    it "loads two more for the script" do
      expect(loaded("gemstone", "require 'creature_core/script'; CreatureCore::Script.run('on')"))
        .to match_array [*always, "script", "lich/commands/status_text"]
    end
  end
end
