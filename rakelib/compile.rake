# frozen_string_literal: true

require "rake/extensiontask"

# Precompiled gems are built in package.rake, so rake-compiler is given no gemspec.
extension = Rake::ExtensionTask.new("creature_core") do |settings|
  settings.lib_dir = "lib/creature_core/#{RUBY_VERSION[/\d+\.\d+/]}" # so that one checkout serves several Rubies
  settings.source_pattern = "**/*.{c,h}"
end

# The Makefile lists the sources, and a folder's time changes when a file is added to it.
file "#{extension.tmp_dir}/#{extension.platform}/#{extension.name}/#{RUBY_VERSION}/Makefile" =>
       FileList["ext/creature_core/*.rb", "ext/creature_core/{,*/}"]

CLOBBER.include("lib/creature_core/[0-9]*")
