# frozen_string_literal: true

source "https://rubygems.org"

gemspec

gem "benchmark-ips", "~> 2.14"
gem "rake", "~> 13.0"
gem "rake-compiler", "~> 1.3"
gem "rspec", "~> 3.12"

# Linters, for Ruby 4.0. They are in the bundle while TOOLS=1 is set.
if ENV["TOOLS"]
  gem "rubocop", "~> 1.92.0", require: false
  gem "ruby_memcheck", "~> 3.0", require: false
  gem "steep", "~> 1.10", require: false
end
