# frozen_string_literal: true

require "creature_core/practice"
require "creature_core/tools/practice/faults"

RSpec.describe CreatureCore::Practice::Faults do
  it "reports a thread's error whole and once, wherever Ruby had got to in writing it" do
    report = "#<Thread:0x01@pet my pet:3 run> terminated with exception (report_on_exception is true):\n" \
             "my pet:4:in 'feed': boom (IOError)\n\tfrom my pet:3:in 'block'\n"
    "#<Thread:".size.upto(report.size) do |written|
      in_folder("temp/debug-1.log" => report[0, written]) do |home|
        faults = described_class.new(home, "/lich")
        early = faults.news
        File.binwrite("#{home}/temp/debug-1.log", report)
        expect(early + faults.news).to eq ["The thread started at my pet:3 raised: my pet:4:in 'feed': boom (IOError)"]
      end
    end
  end

  it "lets pass one of Lich's own threads, though its name has spaces" do
    report = "#<Thread:0x01@update check /lich/lib/update.rb:3 run> terminated with exception:\noffline (IOError)\n"
    expect(in_folder("temp/debug-1.log" => report) { described_class.new(_1, "/lich").news }).to eq []
  end
end
