# frozen_string_literal: true

require "erb"
require "fileutils"
require "tmpdir"

require_relative "subject"
require "#{Subject::LIB}/creature_core/takeover/checkout"

# Writes a small Lich of our own, as of any revision. It behaves as Lich does in other words, so it
# has other digests, and its digests.rb puts those in place of the ones that the gem has.
module StandInLich
  TEMPLATES = File.expand_path("../stand_in", __dir__)
  BASE = "lib/common/creature/creature_base.rb"
  STATEMENTS = { status_loop: /\ACRTR_STATUS_FLAGS/, flag_loop: /\ACRTR_CLASS/,
                 roster_lookup: /\Aroom_roster.*\}\z/ }.freeze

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
        require "creature_core/lich_api/revisions"
        require "creature_core/lich_api/statements"
        CreatureCore::LichAPI::REVISIONS.zip(#{CreatureCore::LichAPI::REVISIONS.map { digests_of(_1) }}) do |revision, ours|
          revision.groups.each_value { |digests| digests.update(ours.slice(*digests.keys)) }
        end
        #{statement_digests}.each { |name, digest| CreatureCore::LichAPI::STATEMENTS.fetch(name).digest = digest }
      RUBY
    end

    def recognise(revision)
      Dir.mktmpdir do |folder|
        write(sources(revision), folder)
        CreatureCore::Takeover::Checkout.new(folder).recognition(CreatureCore::Game::ALL)
      end
    end

    # Each revision's methods are taken as the release that has it left them.
    def digests_of(revision) = recognise(releases.fetch(revision.version).name).digests.slice(*keys_of(revision))

    def keys_of(revision) = revision.groups.values.flat_map { |digests| digests.select { _2.is_a?(String) }.keys }

    def statement_digests
      found = recognise(:original).statement_digests
      STATEMENTS.transform_values { |opening| found.fetch(found.keys.grep(opening).first) }
    end
  end
end
