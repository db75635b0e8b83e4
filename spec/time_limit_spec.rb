# frozen_string_literal: true

RSpec.describe TimeLimit, :slow do
  # Runs an example that has this code, and then one that passes. Every process of the run holds its output open, so
  # this returns only if they have all ended.
  def run_specs(code, limit: 1)
    specs = <<~RUBY
      require #{"#{__dir__}/support/time_limit".inspect}
      RSpec.configure { |config| config.before(:suite) { TimeLimit.watch(config.reporter) } }
      RSpec.describe "a wait" do
        it("hangs", time_limit: #{limit}) { #{code} }
        it("passes") { nil }
      end
    RUBY
    in_folder("a_spec.rb" => specs) do |folder|
      run_ruby("-rrspec/core", "-e", "RSpec::Core::Runner.invoke", "--", "--options", File::NULL, "#{folder}/a_spec.rb")
    end
  end

  let(:family) { %(IO.popen([RbConfig.ruby, "-e", "spawn(*ARGV); sleep", "--", RbConfig.ruby, "-e", "sleep"], &:read)) }
  let(:named) { /Over the time limit of 1 s: .*a_spec.rb:4 a wait hangs/ }

  it "names an example that hangs, fails it, ends its processes and theirs, and goes on", unless: Gem.win_platform? do
    expect(run_specs(family)).to have_attributes(status: 1, err: named, out: /ran out of time.*2 examples, 1 failure/m)
  end

  it "names one that cannot be interrupted, and ends the run" do
    outcome = run_specs(%(trap(:ALRM, "IGNORE") unless #{Gem.win_platform?}; #{family}; sleep))
    expect([outcome.err, outcome.status]).to match [/#{named}.*The run ends here/m, satisfy { _1 != 0 }]
  end

  it "says nothing of examples that end in time" do
    expect(run_specs("nil", limit: 60)).to have_attributes(status: 0, err: "")
  end
end
