# frozen_string_literal: true

require_relative "../../lib/creature_core/lich/takeover/source"
require_relative "edits"

# Edits the methods of a Lich's creature classes, whether or not the gem knows them, to call the Probe first.
class HelperEdits
  OWNERS = %w[ClassMethods InstanceMethods CreatureInstance CreatureFacade Creature].freeze
  ONE_LINE = /\A(\s*def [^\s(]+(?:\([^)]*\))? = )(.*)/

  def initialize(folder)
    @files = Edits.files_of(folder)
    @definitions = @files.slice(*Edits::EDITABLE).transform_values do |text|
      CreatureCore::Takeover::Source.new(text).definitions.select { OWNERS.include?(_1.owner.last) && _1.joint != "::" }
    end
  end

  def names = @definitions.values.flatten(1).map(&:name).uniq - Edits::STORAGE_READERS

  # The first difference from a copy in which the methods with those names are edited, or nil.
  def first_difference(edited_names, seed, calls)
    edited = @definitions.to_h do |path, definitions|
      lines = ["", *@files.fetch(path).lines]
      definitions.select { edited_names.include?(_1.name) }.each { |definition| edit(lines, definition) }
      [path, lines.join]
    end
    found = Edits.compare(@files.merge(edited), seed, calls)
    "#{found}\n  after editing #{edited_names.join(", ")}" if found
  end

  private

  def edit(lines, definition)
    name = definition.name
    probe = Probe.call_from(name)
    unless definition.lines # an attribute reader
      return lines << "#{definition.owner.join("::")}.class_eval { def #{name} = #{probe} || @#{name} }\n"
    end

    at = definition.lines.first
    lines[at] = lines[at].match?(ONE_LINE) ? lines[at].sub(ONE_LINE, "\\1(#{probe}; \\2)") : "#{lines[at]}#{probe}\n"
  end
end
