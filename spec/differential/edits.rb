# frozen_string_literal: true

require "tmpdir"

require_relative "../../lib/creature_core/lich/lich_api/catalog"
require_relative "../support/stand_in_lich"
require_relative "differential"
require_relative "probe"

# Seeded edits to a Lich's creature files, of the kinds that its next release might bring.
class Edits
  BASE = "lib/common/creature/creature_base.rb"
  EDITABLE = [BASE, BASE, BASE, "lib/gemstone/creature.rb", "lib/dragonrealms/creature.rb",
              "lib/common/creature/creature_facade.rb"].freeze
  COPIED = "{digests.rb,lib/{common/{xmlparser,xml_entities,creature/*,class_exts/{nilclass,string}}," \
           "{gemstone,dragonrealms}/creature,gemstone/creatures/{kobold,ghoul,cave_troll}," \
           "dragonrealms/drinfomon/drvariables}.rb}"

  # These have statements that the gem knows, so they are edited most.
  FAVOURITES = %i[sync_crtr_status sync_crtr_status targets in_room].freeze
  KINDS = %i[add add add probe probe hide_method rebind move wrap remove change_condition add_parameter shadow_constant
             move_to_module].freeze

  # The C may call these two more or less often than Lich does, as docs/differences.md says.
  STORAGE_READERS = %w[instances room_roster].freeze
  STATEMENTS = ["@calls = @calls.to_i + 1", "return nil if @id == 3", "return [] if is_a?(Class) && size == 4",
                "@crtr_flags[:prone] = true if @id == 5", "@status << 'rooted' if @id == 6 && @status.empty?",
                "@current_room_ids&.reverse! if @auto_register == false",
                "@instances&.delete(13) if @max_size == 4"].freeze
  HIDDEN = ["new_value = :unset", "debug_level = :changes", "room_roster = [2, 1]", "status = key = id = :outer",
            "add_status = 1"].freeze
  REBOUND = ["attrs = { 'prone' => '1' } if @id == 2", "attrs = attrs.to_h.merge('dead' => '1') if @id == 4"].freeze
  CONSTANTS = ["CRTR_STATUS_FLAGS = { 'prone' => 'kneeling', 'rider' => 'web' }.freeze",
               "KNOWN_FLAG_NAMES = %w[prone odd]",
               "CRTR_CLASSIFICATION_FLAGS = { 'dead' => :hostile, 'mount' => :dead }.freeze",
               "STATUS_DURATIONS = { 'prone' => 2, 'stunned' => 2.5 }.freeze", "HOUSEKEEPING_INTERVAL = 0.5",
               "Time = Class.new { def self.now = ::Time.now + 1 }"].freeze
  SWAPS = { " if " => " unless ", " unless " => " if ", " && " => " || ", " || " => " && ", " == " => " != " }.freeze

  # The text of the files that make up a Lich's creature module, by path.
  def self.files_of(folder)
    Dir.glob(COPIED, base: folder).to_h { |name| [name, File.read(File.join(folder, name), encoding: "UTF-8")] }
  end

  # The first difference from an edited copy of the Lich in `folder`, with the edits; or nil.
  def self.first_difference(folder, seed, calls)
    edits = new(files_of(folder), seed)
    found = compare(edits.apply, seed, calls)
    "#{found}\n  after: #{edits.log.join("; ")}" if found
  end

  # The first difference between a Lich made of those files and its takeover, or nil.
  def self.compare(files, seed, calls)
    Dir.mktmpdir do |copy|
      StandInLich.write(files, copy)
      Differential.first_difference(%w[takeover], seed, calls, "LICH_DIR" => copy)
    end
  end

  attr_reader :log

  # `spared` names methods to leave alone, and `readers` those that must not come to change the statuses.
  def initialize(files, seed, spared: [], readers: [])
    @readers = readers
    @files = files.dup
    @random = Random.new(seed)
    @names = (CreatureCore::LichAPI::Catalog.method_names - STORAGE_READERS - spared).map(&:to_sym)
    @log = []
  end

  def apply
    wanted = 1 + @random.rand(4)
    attempt until log.size == wanted
    @files
  end

  private

  def pick(choices) = choices.sample(random: @random)

  def attempt
    path = pick(EDITABLE.select { @files.key?(_1) })
    @lines = ["", *@files.fetch(path).lines]
    method = choose_method(methods_in(RubyVM::AbstractSyntaxTree.parse(@lines.join))) or return
    kind = pick(KINDS)
    detail = send(kind, method) or return

    Subject.quietly { RubyVM::InstructionSequence.compile(@lines.join) }
    @files[path] = @lines.join
    log << "#{kind} in #{name_of(method)} at line #{method.first_lineno}: #{detail}"
  rescue SyntaxError
    nil
  end

  def name_of(method) = method.children.grep(Symbol).first

  def methods_in(node)
    return [node] if %i[DEFN DEFS].include?(node.type)

    node.children.grep(RubyVM::AbstractSyntaxTree::Node).flat_map { methods_in(_1) }
  end

  def choose_method(methods)
    names = @random.rand(2).zero? ? [pick(FAVOURITES)] : @names
    pick(methods.select { names.include?(name_of(_1)) && _1.last_lineno > _1.first_lineno + 1 })
  end

  # The line ranges of a method's statements.
  def statements(method)
    body = method.children.last.children.last or return []
    (body.type == :BLOCK ? body.children.compact : [body]).map { _1.first_lineno.._1.last_lineno }
  end

  def insert(method, line)
    place = pick(statements(method)) or return
    @lines.insert(place.first, "#{line}\n") && line
  end

  def add(method) = insert(method, pick(@readers.include?(name_of(method)) ? STATEMENTS.grep_v(/@status/) : STATEMENTS))

  def probe(method) = insert(method, Probe.call_from(name_of(method)))

  def hide_method(method) = insert(method, pick(HIDDEN))

  def rebind(method) = name_of(method) == :sync_crtr_status && insert(method, pick(REBOUND))

  def move(method)
    earlier, later = pick(statements(method).each_cons(2).to_a)
    return unless later

    @lines.insert(earlier.first, *@lines.slice!(later)) && "line #{later.first}"
  end

  def wrap(method)
    place = pick(statements(method)) or return
    opening, closing = pick([["if @id != 2", "end"], %w[begin end], ["[1].map do |attrs|", "end.first"],
                             ["2.times.map do", "end.last"], ["(lambda do", "end).call"]])
    @lines[place] = ["#{opening}\n", *@lines[place], "#{closing}\n"]
    "#{opening} at line #{place.first}"
  end

  def remove(method) = pick(statements(method))&.then { |place| @lines.slice!(place) && "line #{place.first}" }

  def change_condition(method)
    number = pick([*(method.first_lineno + 1)...method.last_lineno])
    from, to = pick(SWAPS.select { |token, _| @lines[number].include?(token) && @lines[number] !~ /\A\s*#/ }.to_a)
    from && (@lines[number] = @lines[number].sub(from, to)).strip
  end

  def add_parameter(method)
    header = @lines[method.first_lineno]
    edited = header.include?("(") ? header.sub(/\)\s*\z/, ", new_value: 1)\n") : "#{header.chomp}(debug_level = nil)\n"
    (@lines[method.first_lineno] = edited).strip
  end

  def shadow_constant(method) = pick(CONSTANTS).tap { @lines.insert(method.first_lineno, "#{_1}\n") }

  def move_to_module(method)
    return unless method.type == :DEFN

    place = method.first_lineno..method.last_lineno
    @lines[place] = ["module Moved#{log.size}\n", *@lines[place], "end\n", "include Moved#{log.size}\n"]
    "all"
  end
end
