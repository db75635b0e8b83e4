# frozen_string_literal: true

require "fileutils"
require "tmpdir"

# The ways that a Lich can be edited to require the gem. Each changes a Lich's folder in place.
module Routes
  GAMES = { "gemstone" => "Gemstone", "dragonrealms" => "DragonRealms" }.freeze
  MANUAL = File.expand_path("../../docs/maintainers.md", __dir__)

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

    # Each creature.rb requires the gem for its game, ahead of its own code.
    def one_game(lich)
      GAMES.each_key do |folder|
        path = "#{lich}/lib/#{folder}/creature.rb"
        File.binwrite(path, File.binread(path).sub(/^(?=require|module)/, "require 'creature_core/#{folder}'\n"))
      end
    end

    def dropped(lich)
      GAMES.each_key { |folder| File.write("#{lich}/lib/#{folder}/creature.rb", "require 'creature_core/#{folder}'\n") }
      FileUtils.rm(Dir["#{lich}/lib/common/creature/*.rb"])
    end
  end
end
