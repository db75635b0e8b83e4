# frozen_string_literal: true

require "erb"
require "fileutils"
require "tmpdir"

require_relative "subject"

# Writes a small Lich of our own, as of any revision. It behaves as Lich does in other words, so it
# has other digests, and its digests.rb puts those in place of the ones that the gem has.
module StandInLich
  TEMPLATES = File.expand_path("../stand_in", __dir__)
  BASE = "lib/common/creature/creature_base.rb"

  # The revision that each label of CreatureCore.status ends with.
  RELEASES = { "5.20" => :original, "A" => :lower_case_statuses, "B" => :sightings, "E" => :link_nouns }.freeze
  STATEMENTS = { status_loop: /\ACRTR_STATUS_FLAGS/, flag_loop: /\ACRTR_CLASS/,
                 roster_lookup: /\Aroom_roster.*\}\z/ }.freeze

  # What the templates see.
  Context = Struct.new(:revision) do
    def since(name) = names.index(revision) >= names.index(name)

    def names = CreatureCore::LichAPI::REVISIONS.map(&:name)

    def render(path) = ERB.new(File.read(path, encoding: "UTF-8"), trim_mode: "-").result(binding)
  end

  class << self
    # Contents by path.
    def files(revision = :link_nouns) = sources(revision).merge("digests.rb" => digests)

    def write(files, folder)
      files.each do |name, contents|
        FileUtils.mkdir_p(File.dirname(File.join(folder, name)))
        File.binwrite(File.join(folder, name), contents)
      end
      folder
    end

    private

    def sources(revision)
      require "#{Subject::LIB}/creature_core/takeover/checkout"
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
    def digests_of(revision)
      keys = revision.groups.values.flat_map { |digests| digests.select { |_, digest| digest.is_a?(String) }.keys }
      found = recognise(RELEASES.fetch(revision.label)).digests
      keys.to_h { |key| [key, found.fetch(key)] }
    end

    def statement_digests
      found = recognise(:original).statement_digests
      STATEMENTS.transform_values { |opening| found.fetch(found.keys.grep(opening).first) }
    end
  end
end
