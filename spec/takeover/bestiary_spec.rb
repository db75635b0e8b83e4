# frozen_string_literal: true

RSpec.describe "Lich's bestiary under the takeover", :slow do
  include OnLich

  # Each file notes that it has been run.
  def template(name, more = "")
    "{\n  name: #{name.inspect},\n  run: $run << File.basename(__FILE__, '.rb'),\n#{more}}\n"
  end

  let(:files) do
    { ant: template("ant"), bat: template("Bat", "max_hp: 5\n"), bat_again: template("stout bat", "max_hp: 6\n"),
      bat_broken: template("bat", "max_hp: raise\n"), cat: template("cat", "]"), dog: template("ghostly dog"),
      eel: template("eel", %(  name: "conger"\n)), fox: %(#{template("fox").chomp}.merge(name: "vixen")),
      gnat: template(" "), hen: "[]", ibis: "#{template("ibis")}# \xFF", _creature_template: template("blank") }
      .transform_keys { "lib/gemstone/creatures/#{_1}.rb" }
  end

  def answer(code, gem: true, &edit)
    opening = "$run = []; $VERBOSE = nil; T = Lich::Gemstone::CreatureTemplate; #{"require 'creature_core'" if gem}"
    on_lich("#{opening}\n#{code}", file: "lib/gemstone/creature.rb", more_files: files, &edit)
  end

  # The files that are run to learn their names are left out.
  let(:run) { "$run.grep(/ant|bat|dog/)" }

  it "loads nothing until a template is asked for, and then only that one" do
    expect(answer("[$run.dup, T['ant'].name, T['wolf'], T['Ant'].equal?(T['stout ant']), #{run}]"))
      .to eq [[], "ant", nil, true, %w[ant]]
  end

  { "names, boons, collisions and broken files" =>
      "%w[ant bat Bat cat dog eel conger fox vixen gnat hen ibis blank kobold].push('ghostly dog', 'stout ant', nil)" \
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
    "a folder that is missing" =>
      "require 'fileutils'; FileUtils.rm_r(Dir[Subject.lich_dir + '/lib/gemstone/creatures']); " \
      "[T['ant'], T.class_variable_get(:@@loaded)]" }.each do |what, code|
    it("answers as Lich does for #{what}") { expect(answer(code)).to eq answer(code, gem: false) }
  end

  it "is whole, and Lich's own again, once the gem is off" do
    code = "ant = T['ant']; CreatureCore.disable; [Hash === T.class_variable_get(:@@templates), T['ant'].equal?(ant)]"
    expect(answer(code)).to eq [true, true]
  end

  it "gives one template to threads that build it at once" do
    files["lib/gemstone/creatures/ant.rb"] = template("ant", "nap: sleep(0.05)\n")
    expect(answer("T['dog']; Array.new(3) { Thread.new { T['ant'] } }.map(&:value).uniq.size")).to eq 1
  end

  { "load_all" => "@edited = 1", "load_template_data" => "@edited = 1", "initialize" => "(@@index ||= []) << self" }
    .each do |method, line|
    it "stays Lich's once #{method} has `#{line}`" do
      expect(answer("T['ant']; #{run}") { _1.sub(/^ *def (?:self\.)?#{method}\(.*\n/) { |head| "#{head}#{line}\n" } })
        .to eq %w[ant bat bat_again bat_broken dog]
    end
  end

  it "loads one at a time though the constructor and the lookup have changed" do
    expect(answer("T['ant']; #{run}") { with_line(with_line(_1, "initialize", "@new = 1"), "[]", "@new = 1") })
      .to eq %w[ant]
  end
end
