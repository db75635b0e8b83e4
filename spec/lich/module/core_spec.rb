# frozen_string_literal: true

require "shellwords"

RSpec.describe "the C that builds without Ruby", :slow do
  it "passes its own tests, in spec/c" do
    skip "AddressSanitizer is only known to be there on Linux" unless RUBY_PLATFORM.include?("linux")
    core = "#{Processes::ROOT}/ext/creature_core/core"
    sources = Dir["#{core}/*.c", "#{Processes::ROOT}/spec/c/*.c"]
    in_folder do |folder|
      compiler = RbConfig::CONFIG["CC"].shellsplit
      system(*compiler, "-fsanitize=address", "-I", core, "-o", "tests", *sources, chdir: folder, exception: true)
      most = Process.getrlimit(:AS).last # AddressSanitizer reserves terabytes, past any soft limit
      expect(Open3.capture2e("#{folder}/tests", rlimit_as: most)).to match [/\A\d+ checks, 0 failures/, be_success]
    end
  end
end
