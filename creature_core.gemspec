# frozen_string_literal: true

Gem::Specification.new do |spec|
  spec.name = "creature_core"
  # Read, not required: Bundler runs this file, and the process may then load another copy of lib/.
  spec.version = File.read(File.expand_path("lib/creature_core/version.rb", __dir__))[/VERSION = "(.+)"/, 1]
  spec.authors = ["The creature_core authors"]
  spec.license = "BSD-3-Clause"
  spec.summary = "A native core for the creature module of Lich 5"
  spec.description = "Speeds up creature tracking in Lich 5 (GemStone IV and DragonRealms) with no change to " \
                     "scripts, and provides the same module, a log replayer and a practice hunt outside Lich."
  spec.required_ruby_version = ">= 3.1"
  spec.metadata["rubygems_mfa_required"] = "true"

  patterns = %w[exe/* ext/**/*.{c,h,rb} lib/**/*.{rb,lic,yml} sig/{,[a-z]*/}*.rbs docs/* examples/*
                README.md CHANGELOG.md LICENSE NOTICE]
  spec.files = Dir.glob(patterns, base: __dir__)
  spec.bindir = "exe"
  spec.executables = ["creature_core"]
  spec.extensions = ["ext/creature_core/extconf.rb"]

  # Lich has all three already, and inside Lich none of them is loaded. An upper bound would only
  # keep the gem out of a Lich that has moved on.
  spec.add_dependency "ostruct", ">= 0.5"
  spec.add_dependency "ox", ">= 2.14"
  spec.add_dependency "prism", ">= 1.0"
end
