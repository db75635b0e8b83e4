# frozen_string_literal: true

require "erb"
require "fileutils"
require "tmpdir"

require_relative "subject"
require "#{Subject::LIB}/creature_core/tools/checkout"
require "#{Subject::LIB}/creature_core/lich/takeover/rewrite"

# Writes a small Lich of our own, as of any revision. It behaves as Lich does in other words, so it
# has other digests, and its digests.rb puts those in place of the ones that the gem has.
module StandInLich
  TEMPLATES = File.expand_path("../stand_in", __dir__)
  BASE = "lib/common/creature/creature_base.rb"
  # How to find each of the gem's known statements in the templates.
  STATEMENTS = {
    both_loops: /CRTR_STATUS_FLAGS\.each.*?= new_value\n +end/m, status_loop: /CRTR_STATUS_FLAGS\.each.*?^ +end/m,
    flag_loop: /CRTR_CLASSIFICATION_FLAGS\.each.*?^ +end/m, tag_report: /report_crtr_snapshot\(attrs\) if.*/,
    roster_lookup: /room_roster\.filter_map.*/, creature_lookup: /instances\[id\.to_i\(\)\]/,
    creature_store: /instances\[id\.to_i\(\)\] = instance/, assess_row: /line = text.*?is_pc = .*?$/m,
    assess_details: /@assess_number, @assess_status = entry.*?Time\.now/m
  }.freeze

  # What the templates see.
  Context = Struct.new(:revision) do
    def since(name) = names.index(revision) >= names.index(name)

    def names = CreatureCore::LichAPI::REVISIONS.map(&:name)

    def render(path) = ERB.new(File.read(path, encoding: "UTF-8"), trim_mode: "-").result(binding)
  end

  class << self
    # The last revision of each version of Lich.
    def releases = CreatureCore::LichAPI::REVISIONS.to_h { |revision| [revision.version, revision] }

    # Contents by path.
    def files(revision = :link_nouns) = { **(@sources ||= {})[revision] ||= sources(revision), "digests.rb" => digests }

    # The keys that a revision has a digest for, and the templates have no method for.
    def missing(revision) = keys_of(revision) - digests_of(revision).keys

    def write(files, folder)
      files.each do |name, contents|
        FileUtils.mkdir_p(File.dirname(File.join(folder, name)))
        File.binwrite(File.join(folder, name), contents)
      end
      folder
    end

    private

    def sources(revision)
      texts = Dir.glob("**/*.erb", base: TEMPLATES).to_h do |name|
        [name.delete_suffix(".erb"), Context.new(revision).render(File.join(TEMPLATES, name))]
      end
      texts.reject { |_, text| text.strip.empty? }
    end

    def digests
      @digests ||= <<~RUBY
        require "creature_core/lich/lich_api/revisions"
        require "creature_core/lich/lich_api/statements"
        CreatureCore::LichAPI::REVISIONS.zip(#{CreatureCore::LichAPI::REVISIONS.map { digests_of(_1) }}) do |revision, ours|
          revision.groups.each_value { |digests| digests.update(ours.slice(*digests.keys)) }
        end
        #{statements}.each { |name, facts| facts.each { CreatureCore::LichAPI::STATEMENTS.fetch(name)[_1] = _2 } }
      RUBY
    end

    def recognise(revision)
      Dir.mktmpdir do |folder|
        write(sources(revision), folder)
        CreatureCore::Checkout.new(folder).recognition(CreatureCore::Game::ALL)
      end
    end

    # Each revision's methods are taken as the release that has it left them.
    def digests_of(revision) = recognise(releases.fetch(revision.version).name).digests.slice(*keys_of(revision))

    def keys_of(revision) = revision.groups.values.flat_map { |digests| digests.select { _2.is_a?(String) }.keys }

    def statements
      lich = sources(:original).values.join
      STATEMENTS.to_h do |name, pattern|
        text = lich[pattern]
        method = CreatureCore::Takeover::MethodText.new("def run(attrs, id, instance, entry, text, ids)\n#{text}\nend")
        run = method.statements.size if CreatureCore::LichAPI::STATEMENTS.fetch(name).run
        digest = CreatureCore::Takeover::Source.digest_of(text)
        [name, { digest:, run:, locals: method.variables(method.statements) }]
      end
    end
  end
end
