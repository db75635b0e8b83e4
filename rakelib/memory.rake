# frozen_string_literal: true

require "open3"
require "rbconfig"
require "shellwords"

require_relative "../spec/support/subject"
require_relative "cross/arm_run"

# A copy of lib/ whose extension is built with AddressSanitizer and UBSan.
module SanitizedBuild
  extend Rake::FileUtilsExt

  FOLDER = File.expand_path("tmp/sanitize/#{RUBY_VERSION}")
  LIB = File.join(FOLDER, "lib")
  BINARY = File.join(LIB, "creature_core", RUBY_VERSION[/\d+\.\d+/], "creature_core.so")

  # Ruby frees little at exit, has its own signal stack, and looks for objects only on the real stack.
  ASAN_OPTIONS = "detect_leaks=0:use_sigaltstack=0:detect_stack_use_after_return=0"

  class << self
    def build
      rm_rf FOLDER
      mkdir_p FOLDER
      cp_r "lib", LIB
      extconf = File.expand_path("ext/creature_core/extconf.rb")
      sh({ "CREATURE_CORE_SANITIZE" => "address,undefined" }, RbConfig.ruby, extconf, chdir: FOLDER)
      sh "make", "--silent", chdir: FOLDER
      mkdir_p File.dirname(BINARY)
      cp File.join(FOLDER, "creature_core.so"), BINARY
      check_instrumented
    end

    # Subject.load fails unless the binary that it gets is the one in SUBJECT_LIB.
    def environment
      { "SUBJECT_LIB" => LIB, "LD_PRELOAD" => runtime, "ASAN_OPTIONS" => ASAN_OPTIONS,
        "UBSAN_OPTIONS" => "print_stacktrace=1" }
    end

    private

    def check_instrumented
      contents = File.binread(BINARY)
      %w[__asan_report_load __ubsan_handle].each { |name| abort "#{BINARY} lacks #{name}" unless contents[name] }
    end

    # Ruby itself is not instrumented, so the runtime has to be loaded ahead of it.
    def runtime
      path = Open3.capture2(*RbConfig::CONFIG["CC"].shellsplit, "-print-file-name=libasan.so").first.chomp
      File.exist?(path) ? path : abort("spec:sanitize needs Linux, and a Ruby built by a GCC that has libasan.")
    end
  end
end

namespace :spec do
  # The specs that spend their time in the extension.
  native = FileList["spec/{lich/module,standalone,tools/feed,room}/*_spec.rb"]
  # For runs a hundred times slower: the ones closest to the C, which race no timer.
  essential = FileList["spec/{lich/module/*,standalone/{rules,hunting},room/query,room/filters}_spec.rb"]
  task(:more_time) { ENV["SPEC_TIMEOUT"] ||= "600" }
  rspec = [RbConfig.ruby, "-rrspec/core", "-e", "RSpec::Core::Runner.invoke", "--"]

  desc "Run the specs with the extension under AddressSanitizer and UBSan"
  task sanitize: :more_time do
    SanitizedBuild.build
    sh SanitizedBuild.environment, *rspec, *native
  end

  desc "Run the specs with the C kept to Ruby's public functions"
  task(without_direct_access: :compile) { sh({ "CREATURE_CORE_DIRECT_ACCESS" => "off" }, *rspec, *native) }

  desc "Run the specs on arm64 under qemu. ARM_ROOT is a Debian arm64 root with ruby and ruby-ox"
  task arm64: :more_time do
    root = File.expand_path(ENV.fetch("ARM_ROOT") { abort "Set ARM_ROOT; docs/development.md says how to make one." })
    Cross::ArmRun.new(root).rspec(*native, "--tag", "~slow")
  end

  desc "Run the specs with the heap compacted before each, and a collection at every allocation"
  task(gc_stress: %i[compile more_time]) { sh({ "GC_STRESS" => "1" }, *rspec, "--tag", "~slow", *essential) }

  desc "Soak eight threads that get killed, on the gem's classes and on any Lich in LICH_DIR (OPERATIONS)"
  task soak: :compile do
    modes = Subject.lich_dir ? %w[own takeover] : %w[own]
    modes.each { |mode| ruby "spec/soak.rb", mode, ENV.fetch("OPERATIONS", "10000000") }
  end

  desc "Run the specs under Valgrind, with ruby_memcheck"
  task memcheck: %i[compile more_time] do
    require "ruby_memcheck"
    require "ruby_memcheck/rspec/rake_task"

    # Ruby and other extensions leak too; this keeps to what was allocated beneath ours.
    RubyMemcheck.config(binary_name: "creature_core", use_only_ruby_free_at_exit: false,
                        valgrind_suppressions_dir: "spec/valgrind")
    RubyMemcheck::RSpec::RakeTask.new(:under_valgrind) do |task|
      task.pattern = essential
      task.rspec_opts = "--tag '~slow'"
    end
    Rake::Task[:under_valgrind].invoke
  rescue LoadError => e
    abort "spec:memcheck needs Valgrind and the ruby_memcheck gem (#{e.message})."
  end
end
