# frozen_string_literal: true

require "rake/extensiontask"

GEMSPEC = Gem::Specification.load("creature_core.gemspec")
PRECOMPILED_PLATFORMS = %w[x64-mingw-ucrt x86_64-darwin arm64-darwin x86_64-linux-gnu aarch64-linux-gnu].freeze
PRECOMPILED_RUBIES = %w[3.1 3.2 3.3 3.4 4.0].freeze

Rake::ExtensionTask.new("creature_core", GEMSPEC) do |extension|
  # Each Ruby's binary has a folder of its own. A cross build adds that folder by itself.
  ruby = ENV.key?("RUBY_CC_VERSION") ? "" : RUBY_VERSION[/\d+\.\d+/]
  extension.lib_dir = File.join("lib/creature_core", ruby).chomp("/")
  extension.source_pattern = "**/*.{c,h}"
  extension.cross_compile = true
  extension.cross_platform = PRECOMPILED_PLATFORMS
  extension.cross_compiling { |spec| spec.files.reject! { |path| path.start_with?("ext/") } }
end
