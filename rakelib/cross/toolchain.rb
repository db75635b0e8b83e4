# frozen_string_literal: true

require "fileutils"

# Builds the precompiled gems on Linux, from conda-forge's zig and the headers of its Linux Rubies.
module Cross
  # The programs and headers, fetched once.
  module Toolchain
    extend Rake::FileUtilsExt

    FOLDER = File.expand_path(ENV.fetch("CROSS_TOOLS", "tmp/cross/tools"))
    ZIG = "0.15.2"

    class << self
      def zig = "#{package("zig", ZIG)}/bin/zig"

      def headers(ruby) = "#{package("ruby", ruby, "--no-deps")}/include/ruby-#{ruby}.0"

      # What Linux's libruby exports: by name, whether it is data.
      def exports(ruby)
        library = "#{package("ruby", ruby, "--no-deps")}/lib/libruby.so"
        listing = IO.popen(["nm", "-D", "--defined-only", library], &:read)
        listing.scan(/ (\w) ((?:rb|ruby)_\w+)$/).to_h { |kind, name| [name, !"TW".include?(kind)] }
      end

      private

      def package(name, version, *flags)
        prefix = "#{FOLDER}/#{name}-#{version}"
        return prefix if File.exist?("#{prefix}/.complete")

        FileUtils.rm_rf(prefix)
        sh "micromamba", "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", *flags, "#{name}=#{version}"
        prefix.tap { FileUtils.touch("#{prefix}/.complete") }
      end
    end
  end
end
