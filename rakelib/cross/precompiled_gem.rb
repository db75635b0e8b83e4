# frozen_string_literal: true

require "json"
require "rubygems/package"

require_relative "inspection"

module Cross
  # One platform's gem, with a checked binary for each Ruby.
  class PrecompiledGem
    # The build workflow reads this list too.
    RUBIES = JSON.load_file("#{__dir__}/rubies.json").freeze

    # RubyInstaller's first for ARM.
    FIRST_WINDOWS_ARM_RUBY = "3.4"

    def initialize(platform)
      @platform = platform
      @rubies = ENV.fetch("RUBIES", nil)&.split(",") || RUBIES
      @rubies = @rubies.select { _1 >= FIRST_WINDOWS_ARM_RUBY } if platform == "aarch64-mingw-ucrt"
      @stage = File.expand_path("tmp/cross/#{platform}/gem")
    end

    def build
      spec = Gem::Specification.load("creature_core.gemspec").dup
      files = spec.files.grep_v(%r{\Aext/}).to_h { [_1, _1] }.merge(binaries)
      stage(files)
      spec.platform = @platform
      spec.extensions = []
      spec.files = files.keys
      spec.required_ruby_version = [">= #{@rubies.first}", "< #{@rubies.last.sub(/\d+\z/, &:succ)}.dev"]
      FileUtils.mkdir_p("pkg")
      package = File.expand_path("pkg/#{spec.name}-#{spec.version}-#{@platform}.gem")
      Dir.chdir(@stage) { Gem::Package.build(spec, false, false, package) }
    end

    private

    def binaries
      @rubies.to_h do |ruby|
        binary = Binary.new(@platform, ruby).tap(&:build)
        problems = Inspection.new(binary).problems
        raise "The binary for Ruby #{ruby} on #{@platform} is wrong: #{problems.join("; ")}" if problems.any?

        ["lib/creature_core/#{ruby}/#{File.basename(binary.path)}", binary.path]
      end
    end

    def stage(files)
      FileUtils.rm_rf(@stage)
      files.each do |name, source|
        FileUtils.mkdir_p(File.dirname("#{@stage}/#{name}"))
        FileUtils.cp(source, "#{@stage}/#{name}", preserve: true)
      end
    end
  end
end
