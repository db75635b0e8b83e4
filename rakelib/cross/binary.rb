# frozen_string_literal: true

require_relative "../../ext/creature_core/build_settings"
require_relative "toolchain"

module Cross
  GLIBC = "2.17"
  TARGETS = {
    "x64-mingw-ucrt" => "x86_64-windows-gnu", "aarch64-mingw-ucrt" => "aarch64-windows-gnu",
    "x86_64-darwin" => "x86_64-macos.10.13", "arm64-darwin" => "aarch64-macos.11.0",
    "x86_64-linux-gnu" => "x86_64-linux-gnu.#{GLIBC}", "aarch64-linux-gnu" => "aarch64-linux-gnu.#{GLIBC}"
  }.freeze

  # The extension, for one platform and one Ruby. Ruby's public headers are the same on every system,
  # but for config.h and two files for Windows.
  class Binary
    include Rake::FileUtilsExt

    # Clang's -Wextra turns the warning about unused parameters on again.
    FLAGS = (BuildSettings::FLAGS + %w[-Wno-unused-parameter -fstack-protector-strong -Werror -shared -s]).freeze

    # What differs from Linux's config.h, and bears on the public headers. nil removes a macro.
    ANYWHERE = { "HAVE_STDCKDINT_H" => nil, "HAVE_X86INTRIN_H" => nil }.freeze
    CONFIG = {
      linux: {},
      macos: { "HAVE_STRLCAT" => "1", "HAVE_STRLCPY" => "1", "HAVE_MALLOC_H" => nil },
      windows: { "SIZEOF_LONG" => "4", "rb_uid_t" => "int", "rb_gid_t" => "int", "PRI_TIMET_PREFIX" => "PRI_LL_PREFIX",
                 "RUBY_FUNC_EXPORTED" => "__declspec(dllexport) extern",
                 **%w[PTHREAD_H SYS_SELECT_H SYS_TIME_H ALLOCA_H].to_h { ["HAVE_#{_1}", nil] } }
    }.freeze
    WINDOWS_HEADERS = {
      "ruby/win32.h" => "#include <malloc.h>\n#include <sys/types.h>\n#include <time.h>\n#include <_timeval.h>\n",
      "ruby/internal/intern/select/win32.h" => "typedef struct rb_fdset rb_fdset_t;\n"
    }.freeze

    attr_reader :platform, :ruby, :target

    def initialize(platform, ruby)
      @platform = platform
      @ruby = ruby
      @target = TARGETS.fetch(platform)
      @folder = File.expand_path("tmp/cross/#{platform}/#{ruby}")
    end

    def os = target[/linux|macos|windows/].to_sym

    def arm? = target.start_with?("aarch64")

    def path = "#{@folder}/creature_core.#{os == :macos ? "bundle" : "so"}"

    # Windows finds Ruby's functions by name in a DLL of this name.
    def dll = "#{arm? ? "aarch64" : "x64"}-ucrt-ruby#{ruby.delete(".")}0.dll"

    def build
      write_headers
      sh(*compiler, *FLAGS, *direct_access, "-I", ".", "-o", path, *BuildSettings::SOURCES, *link_flags,
         chdir: BuildSettings::ROOT, verbose: false)
    end

    private

    def compiler = [Toolchain.zig, "cc", "-target", target, "-isystem", @folder, "-isystem", Toolchain.headers(ruby)]

    def write(name, text)
      FileUtils.mkdir_p(File.dirname(file = "#{@folder}/#{name}"))
      File.write(file, text) && file
    end

    def direct_access
      probe = write("probe.c", BuildSettings::DIRECT_ACCESS_PROBE)
      compiles = system(*compiler, "-c", probe, "-o", "#{probe}.o", err: File::NULL)
      compiles ? [BuildSettings::DIRECT_ACCESS_FLAG] : []
    end

    def write_headers
      changes = ANYWHERE.merge(CONFIG.fetch(os))
      linux = File.readlines("#{Toolchain.headers(ruby)}/x86_64-linux/ruby/config.h")
      kept = linux.reject { |line| changes.key?(line[/\A#define (\w+)/, 1]) }
      write("ruby/config.h", [*changes.compact.map { |name, value| "#define #{name} #{value}\n" }, *kept].join)
      WINDOWS_HEADERS.each { |name, text| write(name, text) } if os == :windows
    end

    def link_flags
      case os
      when :windows then [import_library]
      when :macos then ["-Wl,-undefined,dynamic_lookup", "-Wl,-install_name,creature_core.bundle"]
      else ["-fPIC"]
      end
    end

    def import_library
      names = Toolchain.exports(ruby).map { |name, data| data ? "#{name} DATA" : name }
      definition = write("ruby.def", ["LIBRARY #{dll}", "EXPORTS", *names, ""].join("\n"))
      sh Toolchain.zig, "dlltool", "-m", arm? ? "arm64" : "i386:x86-64", "-d", definition, "-l", "#{@folder}/ruby.lib",
         verbose: false
      "#{@folder}/ruby.lib"
    end
  end
end
