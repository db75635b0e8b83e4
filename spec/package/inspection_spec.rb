# frozen_string_literal: true

require "rake"
require_relative "../../rakelib/cross/inspection"

RSpec.describe Cross::Inspection, :package do
  def built(platform) = Cross::Binary.new(platform, "4.0")

  def problems(binary, contents)
    in_folder("binary" => contents) do |folder|
      allow(binary).to receive(:path).and_return("#{folder}/binary")
      described_class.new(binary).problems
    end
  end

  let(:linux) { File.binread(built("x86_64-linux-gnu").path) }
  let(:windows) { File.binread(built("x64-mingw-ucrt").path) }

  before do
    platforms = %w[x86_64-linux-gnu x64-mingw-ucrt]
    skip "needs rake gem:#{platforms.join(" gem:")}" unless platforms.all? { File.exist?(built(_1).path) }
  end

  {
    "a misnamed Init" => ["Init_creature_core", "Init_creature_bore", /does not export Init/],
    "an import that Ruby lacks" => ["rb_define_module", "rb_define_noodle", /imports rb_define_noodle/],
    "a newer glibc" => ["GLIBC_2.14", "GLIBC_2.34", /needs glibc 2.34/],
    "another library" => ["libc.so.6", "libz.so.1", /needs libz/]
  }.each do |fault, (good, bad, complaint)|
    it("finds #{fault}") { expect(problems(built("x86_64-linux-gnu"), linux.gsub(good, bad))).to include(complaint) }
  end

  it "finds the builder's path" do
    expect(problems(built("x86_64-linux-gnu"), "#{linux}#{Dir.pwd}/ext".b)).to match [/holds the path/]
  end

  it "finds the wrong architecture" do
    expect(problems(built("aarch64-mingw-ucrt"), windows)).to include(/is not COFF, Arch: aarch64/)
  end

  it "finds a Windows binary that is tied to another Ruby" do
    expect(problems(built("x64-mingw-ucrt"), windows.gsub("ruby400", "ruby340"))).to match [/needs x64-ucrt-ruby340/]
  end
end
