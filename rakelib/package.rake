# frozen_string_literal: true

require "rubygems/package_task"

Gem::PackageTask.new(GEMSPEC).define

# What another Ruby packaged here would pass for up to date, though it lacks this Ruby's binary.
task(:native) { rm_rf FileList["pkg/*-#{Gem::Platform.local}{,.gem}"] }

namespace :gem do
  PRECOMPILED_PLATFORMS.each do |platform|
    desc "Build the precompiled gem for #{platform} (needs Docker)"
    task platform do
      require "rake_compiler_dock"
      rubies = RakeCompilerDock.ruby_cc_version(*PRECOMPILED_RUBIES)
      RakeCompilerDock.sh(<<~SHELL, platform:)
        rm -f Gemfile.lock && bundle install &&
        RUBY_CC_VERSION=#{rubies} bundle exec rake native:#{platform} pkg/#{GEMSPEC.full_name}-#{platform}.gem
      SHELL
    end
  end

  desc "Install the source gem, a precompiled gem and the last commit outside the checkout, and run each"
  task(:test) { sh "rspec", "--tag", "package", "--format", "documentation" }
end
