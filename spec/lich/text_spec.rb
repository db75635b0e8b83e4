# frozen_string_literal: true

require "creature_core/lich/text"

RSpec.describe CreatureCore::Text, ".without_folders" do
  {
    "cannot copy /a/b.rb to /c/d.rb" => "cannot copy b.rb to d.rb",
    "cannot copy /a/b to /c/d" => "cannot copy b to d",
    "cannot copy '/Ann Lee/b' to '/James'/d'" => "cannot copy 'b' to 'd'",
    "cannot copy /a/b.rb to ann/d.rb." => "cannot copy b.rb to d.rb.",
    "cannot copy /a/b to ~/Ann Lee/d or ../ann/e" => "cannot copy b to d or e",
    "No such file @ rb_file_s_rename - (/ann/b, /ann/c/d)" => "No such file @ rb_file_s_rename - (b, d)",
    "126: No module. - C:/Users/Zoë Smith/gems/core.so (at D:\\Ann's games\\Lich5\\lich.rbw:3)" =>
      "126: No module. - core.so (at lich.rbw:3)",
    "in \\\\ann-pc\\Lich 5.20 (Ann)\\ann.log.d\\a.rb:7 and lib/Ann Lee/b.rb:8" => "in a.rb:7 and b.rb:8",
    "Input/output error - /home/ann/a.xml, read 1/2" => "Input/output error - a.xml, read 1/2"
  }.each do |message, cut|
    it("makes #{cut} of #{message}") { expect(described_class.without_folders(message)).to eq cut }
  end
end
