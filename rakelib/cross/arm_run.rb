# frozen_string_literal: true

require_relative "binary"

module Cross
  # Runs specs on the Ruby of an arm64 Debian root, under qemu, with the binary that the arm64 gem would have.
  class ArmRun
    include Rake::FileUtilsExt

    FOLDER = File.expand_path("tmp/cross/arm_run")

    def initialize(root)
      @root = root
      @ruby = Dir["#{root}/usr/bin/ruby[0-9].[0-9]"].first or abort "#{root} has no Ruby in usr/bin"
    end

    def rspec(*arguments)
      install_binary
      libraries = %w[rspec-core rspec-expectations rspec-mocks rspec-support diff-lcs].flat_map do |name|
        Gem::Specification.find_by_name(name).full_require_paths
      end
      env = { "SUBJECT_LIB" => "#{FOLDER}/lib", "RUBYLIB" => libraries.join(":"), "RUBYOPT" => "-r#{own_name}",
              "BUNDLER_SETUP" => nil, "GEM_HOME" => nil, "GEM_PATH" => nil }
      sh env, launcher, "-rrspec/core", "-e", "RSpec::Core::Runner.invoke", "--", *arguments
    end

    private

    def install_binary
      binary = Binary.new("aarch64-linux-gnu", @ruby[/\d\.\d\z/]).tap(&:build)
      FileUtils.rm_rf(FOLDER)
      FileUtils.mkdir_p(FOLDER)
      FileUtils.cp_r("lib", FOLDER)
      FileUtils.mkdir_p(target = "#{FOLDER}/lib/creature_core/#{binary.ruby}")
      FileUtils.cp(binary.path, target)
    end

    def launcher
      path = "#{FOLDER}/ruby"
      File.write(path, %(#!/bin/sh\nexec qemu-aarch64 -cpu cortex-a72 -L "#{@root}" "#{@ruby}" "$@"\n), perm: 0o755)
      path
    end

    # Specs that start another Ruby must start it under qemu too.
    def own_name
      path = "#{FOLDER}/own_name.rb"
      File.write(path, "require 'rbconfig'\nclass << RbConfig\n  undef ruby\n  def ruby = #{launcher.dump}\nend\n")
      path
    end
  end
end
