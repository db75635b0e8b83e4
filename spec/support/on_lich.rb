# frozen_string_literal: true

require_relative "stand_in_lich"

# Runs code in a process of its own, in a stand-in Lich that has not required the gem yet.
module OnLich
  PRELUDE = <<~RUBY.freeze
    require "#{__dir__}/sleeping"
    require "#{__dir__}/script_patches"
    extend Sleeping
    Subject.load("lich", patches: false)
    Subject.prepare_catalog
    GS = Lich::Gemstone::Creature
    DR = Lich::DragonRealms::Creature
    HOST = Lich::DragonRealms::CreatureInstance
    BASE = Lich::Common::CreatureBase
    BASE_FILE = File.join(Subject.lich_dir, "#{StandInLich::BASE}")
    GameObj = Struct.new(:targets).new([])
    def respond(line) = puts(line)
    def not_native = CreatureCore.status.reject { |_, unit| unit[:native] }.keys
    def in_c?(name = :in_room, receiver = HOST) = receiver.method(name).source_location.nil?
    def reload(pattern = /creature_base|creature_facade|creature\\.rb|xmlparser/)
      Subject.quietly { $LOADED_FEATURES.grep(pattern).select { _1.include?(File.basename(Subject.lich_dir)) }.each { load _1 } }
    end
    # As `;hmr creature` does. The files that hold Lich's real digests are left out.
    def reload_everything
      files = $LOADED_FEATURES.grep(/creature.*\\.rb\\z/).select { _1.start_with?(Subject.lich_dir, Subject::LIB) }
      Subject.quietly { files.grep_v(%r{/lich_api/(?:revisions|statements)}).each { load _1 } }
    end
    def native_calls(&)
      calls = []
      TracePoint.new(:c_call) { calls << _1.method_id if _1.self.equal?(CreatureCore::Native) }.enable(&)
      calls
    end
  RUBY

  # The block may edit the text of one file.
  def on_lich(code, revision: :link_nouns, file: StandInLich::BASE, env: {}, more_files: {})
    files = StandInLich.files(revision).merge(more_files)
    files[file] = yield(files.fetch(file)) if block_given?
    in_folder(files) do |lich|
      evaluate("#{PRELUDE}\n#{code}", "-r#{__dir__}/subject", env: { "LICH_DIR" => File.realpath(lich), **env })
    end
  end

  # Puts a line first in a method that is written over several.
  def with_line(source, method, line)
    source.dup.sub!(/^ *def (?:self\.)?#{Regexp.escape(method)}(?:\([^=\n]*(?:= \w+)?\))?\n/) { "#{_1}#{line}\n" } or
      raise "no method #{method}"
  end
end
