# frozen_string_literal: true

RSpec.describe "preloading into a Lich", :slow do
  def boot(*arguments, **options)
    in_folder(StandInLich::FILES) { |lich| run_ruby("-rcreature_core", "#{lich}/lich.rbw", *arguments, **options) }
  end

  it "waits for the game's files, takes over what it knows, and leaves no trace" do
    expect(boot("--known")).to have_attributes(err: "", out: <<~TEXT)
      early: nil
      parsed: melee
      other game: nil
      tracing: 0
      loaded: 0
      filters: ClassMethods#in_room is not a version that the gem knows (and 2 more)
    TEXT
  end

  it("leaves code that it does not know alone") { expect(boot.out).to include("parsed: stand_in") }

  it "stays out under CREATURE_CORE=off" do
    expect(boot("--known", env: { "CREATURE_CORE" => "off" }).out)
      .to include("parsed: stand_in", "filters: CREATURE_CORE=off is set")
  end

  it "says why in one line if the binary does not load" do
    Dir.mktmpdir do |copy|
      FileUtils.cp_r("#{Subject::LIB}/.", copy)
      Dir["#{copy}/**/creature_core.#{RbConfig::CONFIG["DLEXT"]}"].each { |binary| File.write(binary, "not a library") }
      outcome = boot("--known", lib: copy, env: { "RUBYOPT" => nil, "BUNDLER_SETUP" => nil })
      expect(outcome).to have_attributes(status: 0, err: "", out: /parsed: stand_in/)
      expect(outcome.out.lines.grep(/\A---/))
        .to match [/the native extension did not load \(.+\).*Lich is using its own/]
    end
  end
end
