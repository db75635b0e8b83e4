# frozen_string_literal: true

require "rubygems/package"
require "shellwords"

RSpec.describe "the gem, installed outside the checkout", :package do
  around do |example|
    in_folder(StandInLich.files) do |folder|
      @folder = File.realpath(folder)
      example.run
    end
  end

  let(:ruby) { [RbConfig.ruby] }
  let(:executable) { ["#{@folder}/gems/bin/creature_core"] }
  let(:more_env) { {} }

  # Only the gem goes into the new home. Its dependencies are found where they already are.
  def run(*command, input: "", chdir: @folder)
    env = defined?(Bundler) ? Bundler.unbundled_env : ENV.to_h
    env = env.merge("GEM_HOME" => "#{@folder}/gems", "GEM_PATH" => Gem.path.join(File::PATH_SEPARATOR), **more_env)
    output, status = Open3.capture2e(env, *command, stdin_data: input, chdir:, unsetenv_others: true)
    status.success? ? output : raise("#{command.join(" ")} failed:\n#{output}")
  end

  def install(package)
    run(*ruby, "-rrubygems/gem_runner", "-e", "Gem::GemRunner.new.run(ARGV)",
        "install", "--local", "--no-document", package)
  end

  shared_examples "a working install" do
    it "replays a log, and takes over in a Lich" do
      hunt = run(*ruby, *executable, "practice", "--rounds", "0")
      expect(run(*ruby, *executable, "replay", input: hunt)).to include("old shepherd")
      expect(run(*ruby, "-rcreature_core", "lich.rbw", "--known")).to include("parser: C", "loaded: 0")
    end

    it "verifies a Lich and a log" do
      lich = StandInLich.write(VerifiableLich.files, "#{@folder}/Zoë's Lich 5")
      File.binwrite("#{@folder}/hunt.xml", run(*ruby, *executable, "practice", "--rounds", "6"))
      expect(run(*ruby, *executable, "verify", "--calls", "4000", lich, "hunt.xml"))
        .to include("no difference; 11 of 11 parts native")
    end

    it "loads its own files, and none from the checkout" do
      features = run(*ruby, "-rcreature_core", "-e", "puts $LOADED_FEATURES").lines(chomp: true)
      expect(features.grep(%r{/lib/creature_core/|/creature_core\.\w+\z}))
        .to all(start_with(@folder)).and include(/\.#{RbConfig::CONFIG["DLEXT"]}\z/)
    end

    it "takes over the real Lich's module", :lich do
      code = "LIB_DIR = ARGV[0]; %w[common/xmlparser gemstone/creature].each { require File.join(LIB_DIR, _1) }; " \
             "require 'creature_core'; p CreatureCore.status.values.uniq.map(&:values)"
      expect(run(*ruby, "-e", code, "#{Subject.lich_dir}/lib")).to match(/\A\[(?:\[true, "[\w.]+"\](?:, )?)+\]$/)
    end
  end

  context "from source, beside a download for another Ruby" do
    let(:package) { "#{@folder}/source.gem" }

    before do
      run(*ruby, "-S", "gem", "build", "--output", package, chdir: Processes::ROOT)
      other = Gem::Specification.new("creature_core", "9.0") { _1.required_ruby_version = "< 3" }
      download = "#{@folder}/#{other.file_name}"
      Gem::DefaultUserInteraction.use_ui(Gem::SilentUI.new) { Gem::Package.build(other, true, false, download) }
      install(package)
    end

    include_examples "a working install"

    it "is found under bundle exec through RUBYLIB, as the script advises, and stops nothing once it has gone" do
      File.write("#{@folder}/Gemfile", "")
      more_env["RUBYLIB"] = File.dirname(run(*ruby, "-S", "gem", "which", "creature_core").lines.last)
      lich = [*ruby, "-S", "bundle", "exec", *ruby, "-e", <<~RUBY]
        def respond(line) = puts(line)
        Script = Struct.new(:current).new(Struct.new(:vars).new(["version"]))
        load "#{Subject::LIB}/creature_core/creature_core.lic"
      RUBY
      expect(run(*lich)).to include("version #{CreatureCore::VERSION}")
      run(*ruby, "-S", "gem", "uninstall", "--executables", "creature_core")
      expect(run(*lich)).to include("bundle exec")
    end

    it "is removed whole by the manual's commands, beside an older version", unless: Gem.win_platform? do
      older = Gem::Specification.new("creature_core", "0.0.1")
      Gem::DefaultUserInteraction.use_ui(Gem::SilentUI.new) { Gem::Package.build(older, true, false, "#{@folder}/old.gem") }
      install("#{@folder}/old.gem")
      run(*ruby, *executable, "install", @folder)
      more_env["PATH"] = ["#{@folder}/gems/bin", RbConfig::CONFIG["bindir"], ENV.fetch("PATH")].join(":")
      manual = File.read("#{Processes::ROOT}/docs/lich.md", encoding: "UTF-8")
      run("sh", "-ec", manual[/^creature_core uninstall .*?(?=^```)/m].sub("C:/path/to/Lich5", @folder))
      expect(Dir.glob("{gems/gems,gems/bin,scripts/custom}/*", base: @folder)).to eq []
    end

    it "holds only what it needs" do
      files = Gem::Package.new(package).contents
      expect(files.map { |path| path[%r{[^/]+}] }.uniq)
        .to match_array %w[CHANGELOG.md LICENSE NOTICE README.md docs examples exe ext lib sig]
      expect(files.grep(%r{\.(?:so|bundle|o)\z|\Asig/_})).to eq []
    end
  end

  # PACKAGE names another than the one for x86-64 Linux.
  context "precompiled, with no program at all on PATH" do
    let(:more_env) { { "PATH" => @folder } }

    before do
      pattern = File.expand_path(ENV.fetch("PACKAGE", "pkg/*-x86_64-linux-gnu.gem"), Processes::ROOT)
      install(Dir[pattern].first || raise("there is no #{pattern}; run rake gem:x86_64-linux-gnu"))
    end

    include_examples "a working install"

    it "passes the module's specs" do
      lib = Dir["#{@folder}/gems/gems/creature_core-*/lib"].first
      specs = Dir["#{Processes::ROOT}/spec/{lich/module/*,room/*,standalone/hunting}_spec.rb"]
      outcome = run_ruby(Gem.bin_path("rspec-core", "rspec"), *specs, env: { "SUBJECT_LIB" => lib }, lib:)
      expect(outcome).to have_attributes(status: 0, out: /\d{3} examples, 0 failures/)
    end
  end

  context "from a checkout, by the README's commands", unless: Gem.win_platform? do
    before do
      commands = File.read("#{Processes::ROOT}/README.md", encoding: "UTF-8")[/^gem build .*?(?=^creature_core )/m]
      run("sh", "-ec", "git clone #{Processes::ROOT.shellescape} checkout; cd checkout\n#{commands}")
    end

    include_examples "a working install"
  end

  context "from a git URL in a Gemfile" do
    let(:ruby) { [RbConfig.ruby, "-rbundler/setup"] }
    let(:executable) { ["-e", "load Gem.bin_path('creature_core', 'creature_core')", "--"] }

    before do
      File.write("#{@folder}/Gemfile", <<~RUBY)
        source "https://rubygems.org"
        gem "creature_core", git: "file://#{Processes::ROOT}", ref: "HEAD"
      RUBY
      run(RbConfig.ruby, "-S", "bundle", "install")
    end

    include_examples "a working install"
  end
end
