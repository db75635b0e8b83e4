# frozen_string_literal: true

# Loads one of the three things that get compared, for programs that run in a process of their own.
module Subject
  MODES = %w[lich takeover own].freeze
  # SUBJECT_LIB names a copy of lib/ that holds a special build of the extension.
  LIB = ENV.fetch("SUBJECT_LIB") { File.expand_path("../../lib", __dir__) }

  class << self
    # The specs in spec/lich/module also run on Lich's classes, with SUBJECT=takeover.
    def under_test = ENV.fetch("SUBJECT", "own")

    def lich_dir = ENV.fetch("LICH_DIR", "").then { |dir| File.expand_path(dir) unless dir.empty? }

    # "lich" is Lich's module alone, "takeover" is that with the gem, and "own" is the gem's classes.
    # SCRIPT_SCOPE=1 adds that Lich beta's hooks.
    def load(mode, patches: true)
      $LOAD_PATH.unshift(LIB)
      load_core_patches if patches && lich_dir
      load_lich unless mode == "own"
      load_gem(mode) unless mode == "lich"
      start_script_scope if ENV["SCRIPT_SCOPE"]
    end

    def start_script_scope
      require_relative "script_scope"
      ScriptScope.activate
    end

    def load_gem(mode)
      prepare_catalog if mode == "takeover"
      require "creature_core"
      CreatureCore.rules = lichs_rules if mode == "own"
      check_the_gem
    end

    def check_the_gem
      raise "nothing is native: #{CreatureCore.status}" if CreatureCore.status.values.none? { |unit| unit[:native] }
      raise "loaded #{binaries}, not the binary in #{LIB}" unless binaries.all? { _1.start_with?(LIB) }
    end

    # Whether the Lich in LICH_DIR is as new as 5.23, and so is compared with the current rules.
    def current_lich? = File.exist?("#{lich_dir}/lib/common/creature/creature_facade.rb")

    def newer_lich?
      require "#{LIB}/creature_core/api"
      !CreatureCore::Standalone::Release.new(CreatureCore::Takeover::Layout.new("#{lich_dir}/lib").version).warning.nil?
    end

    def lichs_rules = current_lich? ? :current : :lich_5_20

    # A stand-in Lich brings its own digests. KNOWN_UP_TO names the last revision that the gem is to know.
    def prepare_catalog
      require "#{lich_dir}/digests" if lich_dir && File.exist?("#{lich_dir}/digests.rb")
      last = ENV.fetch("KNOWN_UP_TO", nil) or return

      require "creature_core/lich/lich_api/revisions"
      CreatureCore::LichAPI::REVISIONS.drop_while { _1.name.name != last }.drop(1).each { _1.groups.clear }
    end

    def binaries = $LOADED_FEATURES.grep(%r{/creature_core\.(so|bundle)\z})

    # Whatever has parse_assess_line.
    def parser = defined?(Lich::Common::XMLParser) ? Lich::Common::XMLParser.allocate : CreatureCore

    def load_core_patches
      quietly { %w[nilclass string].each { |name| require "#{lich_dir}/lib/common/class_exts/#{name}" } }
    end

    def load_lich(files = %w[common/xmlparser gemstone/creature dragonrealms/creature])
      Object.const_set(:LIB_DIR, "#{lich_dir}/lib") unless defined?(LIB_DIR)
      quietly { files.each { |file| require "#{lich_dir}/lib/#{file}" } }
    end

    def quietly
      verbose = $VERBOSE
      $VERBOSE = nil
      yield
    ensure
      $VERBOSE = verbose
    end
  end
end
