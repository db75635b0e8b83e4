# frozen_string_literal: true

require "rubygems/package_task"

require_relative "cross/precompiled_gem"

Gem::PackageTask.new(Gem::Specification.load("creature_core.gemspec")).define

namespace :gem do
  Cross::TARGETS.each_key do |platform|
    desc "Build the precompiled gem for #{platform}, on x86-64 Linux (RUBIES=3.4,4.0 for fewer Rubies)"
    task(platform) { Cross::PrecompiledGem.new(platform).build }
  end

  desc "Install the source gem, the precompiled gem in pkg/ and the last commit outside the checkout, and run each"
  task(:test) { sh "rspec", "--tag", "package", "--format", "documentation" }
end
