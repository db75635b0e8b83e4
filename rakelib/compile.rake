# frozen_string_literal: true

# Each Ruby's binary has a folder of its own, so one checkout serves several.
binary = "creature_core.#{RbConfig::CONFIG["DLEXT"]}"
build = "tmp/build/#{RUBY_PLATFORM}/#{RUBY_VERSION}"
installed = "lib/creature_core/#{RUBY_VERSION[/\d+\.\d+/]}/#{binary}"

# A folder's time changes when a file is added to it.
file "#{build}/Makefile" => FileList["ext/creature_core/*.rb", "ext/creature_core/{,*/}"] do
  mkdir_p build
  ruby File.expand_path("ext/creature_core/extconf.rb"), chdir: build
end

file installed => ["#{build}/Makefile", *FileList["ext/**/*.{c,h}"]] do
  sh ENV.fetch("MAKE", "make"), "-j2", chdir: build
  mkdir_p File.dirname(installed)
  rm_f installed # a running process may have the old one mapped
  cp "#{build}/#{binary}", installed
end

desc "Compile the extension for this Ruby"
task compile: installed
