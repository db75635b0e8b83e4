# frozen_string_literal: true

require "fileutils"
require "io/wait"
require "rbconfig"
require "tmpdir"

require_relative "spec_order"

module Breaks
  # A compiled copy of the project. Each break is tried on a further copy of that, so the checkout is never touched.
  class Workshop
    BINARY = "lib/creature_core/#{RUBY_VERSION[/\d+\.\d+/]}/creature_core.#{RbConfig::CONFIG["DLEXT"]}".freeze

    # Specs that print nothing for this many seconds are in an endless loop, which may also eat memory.
    LONGEST_SILENCE = 30
    MOST_MEMORY = 8 * (1024**3)

    def self.open = Dir.mktmpdir { |folder| yield new(File.realpath(folder)) }

    def initialize(folder)
      @original = File.join(folder, "original")
      `git ls-files --cached --others --exclude-standard`.lines(chomp: true).select { File.file?(_1) }.each do |path|
        FileUtils.mkdir_p(File.dirname(File.join(@original, path)))
        FileUtils.cp(path, File.join(@original, path))
      end
      FileUtils.mkdir_p([File.join(@original, "build"), File.dirname(File.join(@original, BINARY))])
      configured = build_step(@original, RbConfig.ruby, "../ext/creature_core/extconf.rb")
      raise "the extension does not compile" unless configured && compile(@original)
    end

    # What the specs say of the code as it is: nil if they pass. A spec that fails in one of these orders alone would
    # seem to catch every break.
    def failure_without_a_break(changes)
      lists = changes.map { |change| SpecOrder.for(change) }.uniq
      lists.map { |specs| Thread.new { run_specs(@original, specs) } }.filter_map(&:value).first
    end

    # [:caught, by what], [:survived] or [:void, why]. A void break is no test of the specs.
    def try(change)
      Dir.mktmpdir(nil, File.dirname(@original)) do |copy|
        FileUtils.cp_r("#{@original}/.", copy, preserve: true)
        File.binwrite(File.join(copy, change.path), change.apply(File.binread(File.join(@original, change.path))))
        reason = reason_to_skip(change, copy)
        next [:void, reason] if reason

        failure = run_specs(copy, SpecOrder.for(change))
        failure ? [:caught, failure] : [:survived]
      end
    end

    private

    def reason_to_skip(change, copy)
      return ("it does not parse" unless Prism.parse_file_success?(File.join(copy, change.path))) unless change.c?
      return "it does not compile" unless compile(copy)

      "the binary is the same" if FileUtils.identical?(File.join(copy, BINARY), File.join(@original, BINARY))
    end

    def compile(folder)
      return false unless build_step(folder, "make")

      FileUtils.cp(File.join(folder, "build", File.basename(BINARY)), File.join(folder, BINARY))
      true
    end

    # A break often leaves a variable unused, so warnings are not errors here.
    def build_step(folder, *command)
      system({ "CREATURE_CORE_WERROR" => nil }, *command, chdir: File.join(folder, "build"), %i[out err] => File::NULL)
    end

    def run_specs(folder, paths)
      command = [RbConfig.ruby, Gem.bin_path("rspec-core", "rspec"), "--fail-fast", "--order=defined", *paths]
      limits = { rlimit_as: [MOST_MEMORY, Process.getrlimit(:AS).last], rlimit_core: 0 }
      options = { chdir: folder, err: %i[child out], pgroup: true, **limits }
      output = IO.popen({ "LICH_DIR" => nil }, command, **options) { |specs| output_of(specs) }
      return if Process.last_status.success?

      output ? output.scrub[/^rspec (.*)/, 1] || "a crash, or an error while loading" : "an endless loop"
    end

    # nil if the specs fall silent.
    def output_of(specs)
      output = +""
      output << specs.readpartial(65_536) while specs.wait_readable(LONGEST_SILENCE)
      Process.kill(:KILL, -specs.pid)
      nil
    rescue EOFError
      output
    end
  end
end
