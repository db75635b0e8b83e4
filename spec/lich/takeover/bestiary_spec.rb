# frozen_string_literal: true

RSpec.describe "Lich's bestiary under the takeover", :slow do
  include OnLich

  def template(name, more = "") = "{\n  name: #{name.inspect},\n#{more}}\n"

  let(:files) do
    { ant: template("ant", "max_hp: 4\n"), bat: template("Bat", "max_hp: 5\n"),
      bat_again: template("stout bat", "max_hp: 6\n"), bat_broken: template("bat", "max_hp: true\n"),
      cat: template("cat", "legs: [4}\n"), dog: "# a note\n#{template("ghostly dog")}=begin\nname: 'wolf'\n=end\n",
      eel: %({ areas: [{ name: "sea" }], name: 'conger' }), ibis: template("ibis", %(noun: "\xFF")),
      _creature_template: "anything" }.transform_keys { "lib/gemstone/creatures/#{_1}.rb" }
  end

  # $run has the name of each file that is run.
  def answer(code, gem: true, before: "", &edit)
    on_lich(<<~RUBY, file: "lib/gemstone/creature.rb", more_files: files, &edit)
      require "fileutils"
      $run = []
      $VERBOSE = nil
      T = Lich::Gemstone::CreatureTemplate
      FOLDER = "\#{Subject.lich_dir}/lib/gemstone/creatures"
      TracePoint.new(:script_compiled) do |point|
        $run << File.basename(point.instruction_sequence.path, ".rb") if point.instruction_sequence.path.start_with?(FOLDER)
      end.enable
      #{before}
      #{"require 'creature_core'" if gem}
      #{code}
    RUBY
  end

  def as_lich(code, &) = expect(answer(code, &)).to eq answer(code, gem: false, &)

  it "runs no file until a template is asked for, and then only that one" do
    expect(answer("[$run.dup, T['ant'].name, T['wolf'], T['Ant'].equal?(T['stout ant']), $run]"))
      .to eq [[], "ant", nil, true, %w[ant]]
  end

  { "names, boons, collisions and broken files" =>
      "%w[ant bat Bat cat dog wolf eel sea conger ibis kobold].push('ghostly dog', 'stout ant', nil)" \
      ".map { T[_1]&.then { |found| [found.name, found.max_hp] } }",
    "all, with the templates that were handed out" =>
      "found = [T['dog'], T['bat']]; [T.all.map(&:name), (T.all & found).size, " \
      "T['dog'].equal?(found[0]), $run.count('dog')]",
    "load_all after a lookup" => "ant = T['ant']; [T.load_all('/nowhere'), $run.count('dog'), T['ant'].equal?(ant)]",
    "load_all before a lookup" => "[T.load_all, $run.sort]",
    "debug output that is on at the first lookup" =>
      "said = []; T.define_singleton_method(:respond) { said << _1 }; $creature_debug = true; T['ant']; said",
    "debug output that is turned on later" =>
      "said = []; T.define_singleton_method(:respond) { said << _1 }; T['ant']; $creature_debug = true; T.all; said",
    "a script that reads the Hash" =>
      "T['ant']; held = T.class_variable_get(:@@templates); [held.keys, held == {}, { **held }.size, " \
      "T.class_variable_get(:@@templates).class.name, T.class_variable_get(:@@loaded)]",
    "a script that writes to the Hash" =>
      "T['ant']; held = T.class_variable_get(:@@templates); held['ant'] = held['dog']; " \
      "[T['ant'].name, held['ant'].name]",
    "a script that fills the Hash first" =>
      "T.class_variable_get(:@@templates).update('own' => 1, 'ant' => 2); [T['own'], T['ant'].name]",
    "a script that has it loaded again" =>
      "ant = T['ant']; T.class_variable_set(:@@loaded, false); [T['ant'].equal?(ant), T.all.size]",
    "a script that starts it afresh" =>
      "ant = T['ant']; held = T.class_variable_get(:@@templates); T.class_variable_set(:@@templates, {}); " \
      "T.class_variable_set(:@@loaded, false); again = T['ant']; held.size; " \
      "[again.equal?(ant), T['ant'].equal?(again)]",
    "a reload of Lich's file" => "ant = T['ant']; reload; [T['ant'].equal?(ant), $run.count('ant')]",
    "a script's own reader" =>
      "T.define_singleton_method(:load_template_data) { |*| { name: 'same' } }; [T['ant'], T['same'].name]",
    "a script's own load_all" =>
      "T.singleton_class.prepend(Module.new { def load_all = super.then { $seen = $run.size } }); T['ant']; $seen",
    "a script's own new" => "T.define_singleton_method(:new) { |facts| $made = $made.to_i + 1 }; T['dog']",
    "a class that is frozen after a lookup" => "T['ant']; T.freeze; [T.all.size, T['dog'].name]",
    "a subclass" => "Class.new(T)['ant'].instance_of?(T)",
    "a folder that is missing" => "FileUtils.rm_r(FOLDER); [T['ant'], T.class_variable_get(:@@loaded)]",
    "a file that cannot be read" => "Dir.mkdir(FOLDER + '/yak.rb'); [T['ant'].name, T['yak'], T.all.size]",
    "an update that deletes the files" => "T['ant']; FileUtils.rm_r(FOLDER); [T['dog'].name, T.all.size]",
    "an update that renames a file, and edits another" =>
      "T['ant']; File.rename(FOLDER + '/dog.rb', FOLDER + '/hound.rb'); File.write(FOLDER + '/eel.rb', '{}'); " \
      "[T['dog'].name, T['conger'].name]",
    "a name that makes the lookup raise" =>
      "odd = GS.register(7, 1); Array.new(2) { odd.max_hp rescue $!.class.name }",
    "a script's lookup that asks the creature again" =>
      "ant = GS.register('ant', 1); T.define_singleton_method(:[]) { |_| $inner = [ant.template] and nil }; " \
      "[ant.template, $inner]" }.each do |what, code|
    it("answers as Lich does for #{what}") { as_lich(code) }
  end

  { "is not a Hash" => "[]", "has no name" => "{ max_hp: 9 }", "has two names" => %({ name: "fox", name: "vixen" }),
    "goes on after the Hash" => %({ name: "fox" }.merge(name: "vixen")),
    "runs code" => %({ name: "fox", age: $run.size }) }.each do |what, text|
    it "is all Lich's if one file #{what}" do
      files["lib/gemstone/creatures/fox.rb"] = text
      as_lich("T['ant']; [$run.dup, T['fox']&.name, T['vixen']&.name]")
    end
  end

  describe "when a script changes how templates are built, after the first lookup" do
    owners = { "T" => :initialize, "T.singleton_class" => :new, "Lich::Gemstone::Messaging" => :normalize }
    owners.to_a.product(ScriptPatches::WAYS).each do |(owner, name), way|
      it "shows no sign of a patch to #{name} #{way}, but in a template that the script makes" do
        as_lich(<<~RUBY)
          ant = T["ant"]
          undo = ScriptPatches.#{way}(#{owner}, :#{name})
          [T["dog"].name, T.all.size, ScriptPatches.calls, T.new({}) && ScriptPatches.calls, undo.call && T["ant"].equal?(ant)]
        RUBY
      end
    end

    it "shows no sign of a module that it extends the class with" do
      as_lich("T['ant']; T.extend(Module.new { def new(*) = raise }); T['dog'].name")
    end
  end

  describe "when a thread is held up in building a creature's template" do
    let(:held) do
      <<~RUBY
        T["dog"]
        ant = GS.register("ant", 1)
        gates = [gate = Queue.new]
        TracePoint.new(:script_compiled) { gates.pop&.pop }.enable
        first = wait_until_asleep(Thread.new { ant.max_hp rescue $!.message })
      RUBY
    end

    it "gives another thread the template too" do
      expect(answer("#{held}[ant.max_hp, gate.close && first.value, ant.template.equal?(T['ant'])]")).to eq [4, 4, true]
    end

    it("loses nothing if it is killed") { expect(answer("#{held}first.kill.join; ant.max_hp")).to eq 4 }

    it "lets another thread's raise reach it, and loses nothing" do
      expect(answer("#{held}first.raise('late'); [gate.close && first.value, ant.max_hp]")).to eq ["late", 4]
    end
  end

  it "keeps the templates that a second thread put in place while the first was reading the files" do
    expect(answer(<<~RUBY)).to eq [true, %w[ant]]
      gate = Queue.new
      TracePoint.new(:c_call) { gate.pop if _1.method_id == :read && Thread.current != Thread.main }.enable
      first = wait_until_asleep(Thread.new { T["ant"] })
      ant = T["ant"]
      [gate.close && first.value.equal?(ant), $run]
    RUBY
  end

  it "loses nothing if the first lookup of all is killed" do
    expect(answer(<<~RUBY)).to eq 4
      ant = GS.register("ant", 1)
      TracePoint.new(:c_call) { Thread.exit if _1.method_id == :read && Thread.current != Thread.main }.enable
      Thread.new { ant.max_hp }.join
      ant.max_hp
    RUBY
  end

  it "is whole, and Lich's own again, once the gem is off" do
    code = "ant = T['ant']; CreatureCore.disable; [Hash === T.class_variable_get(:@@templates), T['ant'].equal?(ant)]"
    expect(answer(code)).to eq [true, true]
  end

  filing = "(Object::FILED << self)"
  { "initialize" => "in a constant", "normalize_spells" => "through a helper", "normalize" => "through another class" }
    .each do |method, how|
    it "is all Lich's if the constructor files each template #{how}" do
      answers = [true, false].map do |gem|
        answer("T['ant']; FILED.size", gem:, before: "FILED = []") { with_line(_1, method, filing) }
      end
      expect(answers).to all(eq(answers.last)).and all(be > 5)
    end
  end

  %w[load_all load_template_data []].each do |method|
    it "is all Lich's once #{method} has changed" do
      head = /^ *def self\.#{Regexp.escape(method)}\(.*\n\K/
      as_lich("T['ant']; $run") { |source| source.sub(head, "@edited = 1\n") }
    end
  end
end
