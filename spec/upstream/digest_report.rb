# frozen_string_literal: true

require_relative "../support/subject"
require "#{Subject::LIB}/creature_core/tools/checkout"

# What `rake lich:digests` prints: a revision to paste, and the digests that it leaves out.
class DigestReport
  API = CreatureCore::LichAPI
  OWNERS = API::MethodRef::OWNERS.to_h { |short, (path)| [path, short] }.freeze

  def initialize(folder)
    @lich = CreatureCore::Checkout.new(folder)
    @versions = API::Catalog.versions.group_by { |version| version.ref.key }
    found = @lich.paths(CreatureCore::Game::ALL).flat_map { CreatureCore::Takeover::Source.new(File.binread(_1)).definitions }
    @definitions = found.filter_map { |definition| key_of(definition)&.then { [_1, definition] } }.to_h
  end

  def to_s
    [changed.empty? ? "The gem knows this Lich's version of every method that it has a digest for." : revision,
     "", "Methods that the gem leaves to Lich:", *(unknown - helpers.keys).map { |key| "  #{entry(key)}" },
     "", "Statements, for statements.rb:", *statements].join("\n")
  end

  private

  def key_of(definition) = OWNERS[definition.owner.join("::")]&.then { "#{_1}#{definition.joint}#{definition.name}" }

  def entry(key) = "#{key.inspect} => #{@definitions.fetch(key).digest.inspect}"

  def changed = @definitions.select { |key, found| @versions[key]&.none? { _1.digest == found.digest } }.keys

  def unknown = @definitions.reject { |key, found| @versions.key?(key) || found.joint == "::" }.keys

  # Each unknown method that a changed one calls, with that caller. An attribute's name is too often a variable's too.
  def helpers
    written_out = unknown.select { |key| @definitions.fetch(key).lines }
    written_out.to_h { |key| [key, changed.find { |caller| calls?(caller, key) }] }.compact
  end

  # Neither game's methods call the other's.
  def calls?(caller, key)
    games = [caller, key].filter_map { _1[/\A(?:Gemstone|DragonRealms)/] }
    games.uniq.size < 2 && @definitions.fetch(caller).tokens.drop(1).include?(@definitions.fetch(key).name)
  end

  def revision
    groups = (changed + helpers.keys).group_by { |key| @versions.fetch(helpers.fetch(key, key)).first.ref.unit }
    bodies = groups.map { |unit, keys| "  #{unit}: {\n#{keys.map { lines_for(_1) }.join(",\n")}\n  }" }
    "Revision.new(\n  :name_of_the_change, #{@lich.version.to_s[/\d+\.\d+/].to_s.inspect},\n#{bodies.join(",\n")}\n)"
  end

  def lines_for(key)
    if helpers[key]
      note = "    # Called by #{@definitions.fetch(helpers[key]).name}. Keep it only if the C does its work.\n"
    end
    "#{note}    #{entry(key)}"
  end

  def statements
    @lich.recognition(CreatureCore::Game::ALL).statement_digests.map { |line, digest| "  #{digest.inspect} # #{line}" }
  end
end
