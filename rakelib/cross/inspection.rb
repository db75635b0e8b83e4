# frozen_string_literal: true

require "open3"

require_relative "binary"

module Cross
  # What can be told of a binary without loading it. It needs LLVM's llvm-readobj and llvm-nm.
  class Inspection
    FORMATS = { linux: "elf64", macos: "Mach-O", windows: "COFF" }.freeze
    LIBRARIES = { linux: /\Alib(?:c|m|pthread)\.so\.\d\z|\Ald-linux/, macos: %r{\A/usr/lib/libSystem|\Acreature_core},
                  windows: /\Aapi-ms-win-crt-|\A(?:KERNEL32|ADVAPI32|ntdll)\.dll\z/i }.freeze

    # Headers for what some systems lack. A function that only they declare could link here, and fail to load there.
    UNPORTABLE_HEADERS = %r{/(?:io|select|process|signal|thread_native|missing|win32)(?:/|\.h)}

    def initialize(binary)
      @binary = binary
    end

    def problems
      [wrong_architecture, ("it does not export Init_creature_core alone" unless exports == ["Init_creature_core"]),
       *unknown_imports.map { "it imports #{_1}, which is not in Ruby's portable API" },
       *foreign_libraries.map { "it needs #{_1}" }, build_path, newer_glibc].compact
    end

    private

    def run(tool, *arguments)
      output, status = Open3.capture2(tool, *arguments, @binary.path)
      status.success? ? output : raise("#{tool} failed on #{@binary.path}")
    end

    def windows? = @binary.os == :windows

    def wrong_architecture
      header = run("llvm-readobj", "--file-header")
      wanted = [FORMATS.fetch(@binary.os), "Arch: #{@binary.arm? ? "aarch64" : "x86_64"}"]
      "it is not #{wanted.join(", ")}" unless wanted.all? { header.include?(_1) }
    end

    def symbols(which)
      names = run("llvm-nm", *("-D" if @binary.os == :linux), "--extern-only", "-j", which).split
      @binary.os == :macos ? names.map { _1.delete_prefix("_") } : names
    end

    def exports
      return run("llvm-readobj", "--coff-exports").scan(/Name: (\S+)/).flatten if windows?

      symbols("--defined-only").grep_v(/\A_/)
    end

    def imports
      names = run("llvm-readobj", "--coff-imports").scan(/Symbol: (\S+)/).flatten if windows?
      names ||= symbols("--undefined-only")
      names.grep(/\A(?:rb|ruby|onig)/)
    end

    def unknown_imports
      headers = Dir["#{Toolchain.headers(@binary.ruby)}/**/*.h"].grep_v(UNPORTABLE_HEADERS)
      declared = headers.flat_map { File.binread(_1).scan(/\b(?:rb|ruby)_\w+/) }
      found = imports
      found.empty? ? ["nothing at all"] : found - (Toolchain.exports(@binary.ruby).keys & declared)
    end

    def foreign_libraries
      needed = run("llvm-readobj", "--needed-libs")[/NeededLibraries \[(.*?)\]/m, 1].split
      needed.grep_v(LIBRARIES.fetch(@binary.os)) - [@binary.dll]
    end

    def build_path
      contents = File.binread(@binary.path)
      path = [Dir.pwd, Toolchain::FOLDER].find { contents.include?("#{_1}/") }
      "it holds the path #{path}" if path
    end

    def newer_glibc
      newest = File.binread(@binary.path).scan(/GLIBC_([\d.]+)/).flatten.map { Gem::Version.new(_1) }.max
      "it needs glibc #{newest}" if newest && newest > Gem::Version.new(GLIBC)
    end
  end
end
