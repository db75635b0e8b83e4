# frozen_string_literal: true

require "creature_core/tools/sandbox"

RSpec.describe CreatureCore::Sandbox, :slow do
  # As on Windows from Lich 5.24: the check cannot pass offline, and a missing gem is fetched or shown in a dialog.
  let(:gem_check) { <<~RUBY }
    module Lich
      module GemCheck
        module_function

        def verify!(*) = abort("fetching the manifest")
        def self_healing_supported? = true
        def alert(**) = abort("showing a dialog")
      end
    end
  RUBY

  # What a Lich that is just this code says.
  def said_by(code)
    in_folder("Zoë's Lich 5/lich.rbw" => "2.times { $stdin.gets }\n#{code}\nputs '<prompt>'") do |folder|
      described_class.open("#{folder}/Zoë's Lich 5") do |lich|
        lich.connect(CreatureCore::Game::GEMSTONE, 0).map(&:chomp)[0..-2]
      end
    end
  end

  it "starts a Lich that checks its gems online" do
    expect(said_by("#{gem_check}Lich::GemCheck.verify!(:default); puts 'started'")).to eq ["started"]
  end

  it "ends a Lich that would go on, and removes its home" do
    in_folder("lich.rbw" => "2.times { $stdin.gets }; puts Process.pid, '<prompt>'; $stdout.flush; sleep") do |folder|
      pid, home = described_class.open(folder) { [_1.connect(CreatureCore::Game::GEMSTONE, 0).first.to_i, _1.home] }
      expect { Process.kill(0, pid) }.to raise_error(Errno::ESRCH)
      expect(File).not_to exist(home)
    end
  end

  it "names a missing gem, and neither fetches it nor waits on a dialog" do
    missing = "abort 'fetching it' if Lich::GemCheck.self_healing_supported?
               Lich::GemCheck.alert(missing: ['sqlite3'], groups: [], error: LoadError.new('no such file'))"
    expect { said_by(gem_check + missing) }.to raise_error(CreatureCore::Error, /Lich lacks sqlite3: no such file/)
  end

  it "lets TCP and HTTP reach 127.0.0.1 by that name only" do
    expect(said_by(<<~RUBY)).to eq (["connected"] * 3) + (["refused"] * 3)
      require "net/http"
      port = (listener = TCPServer.new("127.0.0.1", 0)).addr[1]
      ways = [TCPSocket.method(:new), Socket.method(:tcp), ->(*to) { Net::HTTP.start(*to, nil) {} }]
      %w[127.0.0.1 localhost].product(ways) do |host, way|
        way.call(host, port)
        puts "connected"
      rescue SocketError
        puts "refused"
      end
    RUBY
  end
end
