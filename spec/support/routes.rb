# frozen_string_literal: true

require "fileutils"
require "tmpdir"

# The ways that a Lich can be edited to require the gem. Each changes a Lich's folder in place.
module Routes
  GAMES = { "gemstone" => "Gemstone", "dragonrealms" => "DragonRealms" }.freeze
  MANUAL = File.expand_path("../../docs/maintainers.md", __dir__)

  # What release a3509bc told maintainers to put in creature.rb.
  RELEASED_LINES = <<~RUBY
    begin
      require "creature_core/%<folder>s"
    rescue LoadError
      # The gem is not installed.
    end
    require_relative "creature_in_ruby" unless defined?(Lich::%<namespace>s::Creature)
  RUBY

  class << self
    # Yields an edited copy of the Lich in `folder`.
    def on_copy(route, folder)
      Dir.mktmpdir { |copy| yield copy(route, folder, File.realpath(copy)) }
    end

    def copy(route, folder, target)
      FileUtils.cp_r(Dir.glob("{lib,lich.rbw,digests.rb,spec}", base: folder).map { "#{folder}/#{_1}" }, target)
      target.tap { public_send(route, target) }
    end

    def plain(_lich) = nil

    def documented(lich)
      lines = File.read(MANUAL, encoding: "UTF-8")[/```ruby\n(.*?)```/m, 1]
      loader = "#{lich}/lib/common/gameloader.rb"
      edited = File.read(loader, encoding: "UTF-8").sub!(/^ *def self\.common_after\n/) { "#{_1}#{lines}" }
      File.write(loader, edited || raise("#{loader} has no common_after"))
    end

    def released(lich)
      GAMES.each do |folder, namespace|
        FileUtils.mv("#{lich}/lib/#{folder}/creature.rb", "#{lich}/lib/#{folder}/creature_in_ruby.rb")
        File.write("#{lich}/lib/#{folder}/creature.rb", format(RELEASED_LINES, folder:, namespace:))
      end
    end

    def dropped(lich)
      released(lich)
      FileUtils.rm(Dir["#{lich}/lib/{common/creature/*,*/creature_in_ruby}.rb"])
    end
  end
end
