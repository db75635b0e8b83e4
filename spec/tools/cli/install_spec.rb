# frozen_string_literal: true

RSpec.describe "creature_core install and uninstall" do
  let(:script) { "scripts/custom/creature_core.lic" }

  def files_in(folder) = Dir.glob("**/*.*", base: folder)

  it "writes the script, and replaces an older one of its own" do
    in_folder("lich.rbw" => "", script => "Installed by the creature_core gem, long ago") do |lich|
      expect(command("install", lich)).to have_attributes(status: 0, out: /;autostart add --global creature_core/)
      expect(File.read("#{lich}/#{script}")).to include("CreatureCore::Script.run")
    end
  end

  %w[install uninstall].each do |name|
    it "#{name} leaves somebody else's file alone" do
      in_folder(script => "mine") do |lich|
        expect(command(name, lich)).to have_attributes(status: 1, err: /not this gem's/)
        expect(File.read("#{lich}/#{script}")).to eq "mine"
      end
    end

    it "#{name} touches nothing outside a Lich" do
      in_folder do |folder|
        expect([command(name, folder), Dir.children(folder)])
          .to match [have_attributes(status: 1, err: /not a Lich folder/), []]
      end
    end
  end

  it "removes its own file and no other, and takes a second try calmly" do
    in_folder("lich.rbw" => "", "scripts/custom/mine.lic" => "") do |lich|
      command("install", lich)
      expect(Array.new(2) { command("uninstall", lich) })
        .to match [have_attributes(status: 0, out: /Removed.*;autostart remove.*gem uninstall --all --executables/m),
                   have_attributes(status: 0, out: /nothing to remove/)]
      expect(files_in(lich)).to contain_exactly("lich.rbw", "scripts/custom/mine.lic")
    end
  end

  it "goes by --scripts, for a Lich that is started with it" do
    in_folder do |scripts|
      expect { command("install", "--scripts", scripts) }
        .to change { files_in(scripts) }.to(["custom/creature_core.lic"])
      expect { command("uninstall", "--scripts", scripts) }.to change { files_in(scripts) }.to([])
      expect(command("install", "--scripts", "#{scripts}/typo")).to have_attributes(status: 1, err: /no such folder/)
    end
  end

  it "says where it got the folder when none is given" do
    in_folder("lich.rbw" => "") do |lich|
      stub_const("ENV", { "LICH_DIR" => lich })
      expect(command("install").out).to include("No folder was given, so this is LICH_DIR: #{lich}")
    end
  end

  it "hints at quotes when a folder's name has come apart" do
    expect(command("install", "C:/My", "Games/Lich5"))
      .to have_attributes(status: 2, err: %r{in quotes: "C:/My Games/Lich5"})
  end
end
