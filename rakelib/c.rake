# frozen_string_literal: true

require "etc"
require "rbconfig"

require_relative "../ext/creature_core/build_settings"

# Builds programs from the Ruby-free core and the files in spec/c.
module CoreBuild
  extend Rake::FileUtilsExt

  CORE = "ext/creature_core/core"
  FOLDER = "tmp/c"
  FUZZ_TARGETS = Dir["spec/c/fuzz/*_fuzz.c"].map { |path| File.basename(path, "_fuzz.c") }.freeze
  STRICT = %w[-std=c11 -O2 -g -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Werror].freeze
  SANITIZED = %w[-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer].freeze

  class << self
    # Each of these gives the program's path.
    def tests(name, compiler, *flags) = link(name, compiler, flags, Dir["spec/c/*.c"])

    def windows_tests = tests("tests.exe", "x86_64-w64-mingw32-gcc")

    def fuzzer(target)
      link("#{target}_fuzz", "clang", ["-fsanitize=fuzzer", *SANITIZED], ["spec/c/fuzz/#{target}_fuzz.c"])
    end

    # A Ruby built by a newer compiler asks for <stdckdint.h>. Where clang has none, Ruby's own will do.
    def ruby_headers
      common, platform = RbConfig::CONFIG.values_at("rubyhdrdir", "rubyarchhdrdir")
      ["-isystem", common, "-isystem", platform, "-idirafter", File.join(common, "ruby/internal")]
    end

    def direct_access = RUBY_VERSION.start_with?("4.0") ? [BuildSettings::DIRECT_ACCESS_FLAG] : []

    private

    def link(name, compiler, flags, sources)
      mkdir_p FOLDER, verbose: false
      program = File.join(FOLDER, name)
      puts "Building #{program} with #{compiler}"
      sh compiler, *STRICT, *flags, "-I", CORE, "-o", program, *sources, *Dir["#{CORE}/*.c"], verbose: false
      program
    end
  end
end

namespace :c do
  desc "Run the core's C tests under ASan and UBSan, with char signed and unsigned (CC)"
  task :test do
    %w[signed unsigned].each do |sign|
      sh CoreBuild.tests("tests_#{sign}", ENV.fetch("CC", "cc"), "-f#{sign}-char", *CoreBuild::SANITIZED)
    end
  end

  desc "Compile the core and its tests for Windows, with warnings as errors"
  task(:mingw) { CoreBuild.windows_tests }

  desc "Run the core's C tests as a Windows program (needs gcc-mingw-w64-x86-64-win32 wine wine64)"
  task :wine do
    wine = { "WINEPREFIX" => File.expand_path("wine", CoreBuild::FOLDER), "WINEDEBUG" => "-all" }
    sh wine, "wine", CoreBuild.windows_tests
  end

  desc "Run the core's C tests as an arm64 program (needs gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)"
  task(:qemu) { sh "qemu-aarch64", CoreBuild.tests("tests_arm64", "aarch64-linux-gnu-gcc", "-static") }

  desc "Fuzz each scanner with libFuzzer (SECONDS for each, 600 by default; TARGETS=assess,naming)"
  task :fuzz do
    seconds = Integer(ENV.fetch("SECONDS", 600))
    abort "SECONDS must be positive." unless seconds.positive? # libFuzzer takes zero for no limit

    (ENV["TARGETS"]&.split(",") || CoreBuild::FUZZ_TARGETS).each do |target|
      corpus = File.join(CoreBuild::FOLDER, "#{target}_corpus")
      mkdir_p corpus, verbose: false
      sh CoreBuild.fuzzer(target), corpus, "-dict=spec/c/fuzz/#{target}.dict", "-max_total_time=#{seconds}",
         "-max_len=2048", "-timeout=10", "-artifact_prefix=#{CoreBuild::FOLDER}/#{target}_",
         "-verbosity=0", "-print_final_stats=1"
    end
  end

  sources = FileList["{ext,spec/c,bench}/**/*.{c,h}"]

  desc "Reformat the C"
  task(:format) { sh "clang-format", "-i", *sources, verbose: false }

  desc "Check the C with clang-format and clang-tidy"
  task :lint do
    sh "clang-format", "--dry-run", "--Werror", *sources, verbose: false
    flags = ["-std=c11", "-Wall", "-Wextra", "-Wno-unused-parameter", "-I", CoreBuild::CORE, "-I", "ext/creature_core",
             *CoreBuild.direct_access, *CoreBuild.ruby_headers]
    shares = sources.grep(/\.c\z/).group_by.with_index { |_, at| at % Etc.nprocessors }.values
    shares.map { |files| Thread.new { sh "clang-tidy", "--quiet", *files, "--", *flags, verbose: false } }.each(&:join)
  end
end
