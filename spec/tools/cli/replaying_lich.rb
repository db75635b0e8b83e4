# frozen_string_literal: true

# As little of lich.rbw as `replay --lich` needs. Its parser is the gem's feed, on the gem's classes.
require "socket"

LICH_DIR = ARGV.grep(/\A--home=/).first.delete_prefix("--home=")
LICH_VERSION = "5.99"
$stdout.sync = true
server = TCPSocket.new(*ARGV[ARGV.index("-g") + 1].split(":"))
$stdout.write(server.gets("</prompt>\r\n"))

require "creature_core/#{ARGV.last.delete_prefix("--")}"

XMLData = Struct.new(:room_title, :current_target_id, :assess).new("[Weir]", nil, [{}, { self: true, target_id: "2" }])
Script = Struct.new(:want_downstream) { def self.current = new }

# Lich's own.
module Game
  def self.process_xml_data(text)
    abort if text.include?("<crash/>")
    raise "cannot\eread it" if text.include?("<fault/>")

    XMLData.current_target_id = "1" if text.include?("<target/>")
    (@feed ||= CreatureCore::Feed.new(game: CreatureCore::Game.loaded.first.code)) << text
  end
end

name = $stdin.each_line.find { _1.start_with?("<c>;") }[/;(\w+)/, 1]
load "#{LICH_DIR}/scripts/custom/#{name}.lic"
puts "#{name} has exited"
sleep
