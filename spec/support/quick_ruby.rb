# frozen_string_literal: true

# Starting RubyGems and Bundler takes ten times as long as starting Ruby, and the specs start hundreds of Rubies.
module QuickRuby
  # An environment in which Ruby starts with neither, and still finds the bundle's gems.
  def self.environment
    return {} unless ENV.key?("BUNDLE_BIN_PATH")

    { "RUBYOPT" => "--disable-gems", "BUNDLER_SETUP" => nil, "RUBYLIB" => $LOAD_PATH.join(File::PATH_SEPARATOR) }
  end
end
