# frozen_string_literal: true

require_relative "zones"

RSpec.describe CreatureCore::Practice::Server do
  let(:session) { CreatureCore::Practice::Session.new(game: :dr) }
  let(:idle_seconds) { 600 }
  let(:rounds) { nil }
  let!(:server) { described_class.new(session, port: 0, idle_seconds:) }
  let!(:thread) { Thread.new(rounds) { |limit| server.run(limit) } }
  let!(:client) { TCPSocket.new("127.0.0.1", server.port) }

  after do
    client.close
    server.close
    thread.join
  end

  def reply(socket = client) = socket.gets("</prompt>\r\n")

  def ask(command)
    client.write("<c>#{command}\r\n")
    reply
  end

  it "answers look, moving, assess, attack and loot" do
    expect(reply).to include("synthetic", "instance='DR'")
    expect(ask("look")).to include("[Practice Meadow, Gate]", "an old shepherd")
    expect(ask("west")).to include("You can't go there.")
    expect(ask("e")).to include("<nav rm=", "[Practice Meadow, Kobold Camp]", "<crtrStatus")
    expect(ask("assess")).to include('<pushStream id="assess"/>', "A kobold</d> (1: ")
    expect(Array.new(8) { ask("attack kobold").then { _1.start_with?("<prompt") ? reply : _1 } }.join)
      .to include("The broadsword lands", "<roundTime", "collapses and dies.")
    expect(ask("loot")).to include("You search")
  end

  it "tells the time before a roundtime, which a client would otherwise count from the round before" do
    reply
    ask("e")
    time = ask("attack")[/\A<prompt time="(\d+)"/, 1].to_i
    expect(reply[/<roundTime value='(\d+)'/, 1].to_i - time).to eq 2
  end

  it "takes a command in pieces, and survives bytes that are not text" do
    reply
    client.write("\xFF\xFE\nlo")
    expect(reply).to include("knows look")
    client.write("ok\n")
    expect(reply).to include("Obvious paths")
  end

  it "gives the next client the world as the last one left it" do
    reply
    ask("east")
    client.close
    TCPSocket.open("127.0.0.1", server.port) { |second| expect(reply(second)).to include("Kobold Camp") }
  end

  [Errno::ECONNABORTED, Errno::ECONNRESET, Errno::ENOTCONN, Errno::EPIPE, Errno::EPROTO,
   Errno::ETIMEDOUT].each do |error|
    it "waits for the next client after #{error}, in a read or while accepting" do
      reply
      listener = server.instance_variable_get(:@listener)
      leaving = instance_double(TCPSocket, setsockopt: 0, write: 0, wait_readable: true, close: nil)
      allow(leaving).to receive(:readpartial).and_raise(error)
      turns = [-> { leaving }, -> { raise error }]
      allow(listener).to(receive(:accept).and_wrap_original { |accept| (turns.shift || accept).call })
      client.close
      TCPSocket.open("127.0.0.1", server.port) { |second| expect(reply(second)).to include("synthetic") }
      expect(leaving).to have_received(:close)
    end
  end

  it "says so when its port is taken", unless: Gem.win_platform? do
    expect { described_class.new(session, port: server.port) }
      .to raise_error(CreatureCore::Error, /cannot listen on port #{server.port}: address already in use/)
  end

  context "with a silent client and a limit" do
    let(:idle_seconds) { 0 }
    let(:rounds) { 5 }

    it "lets rounds pass, and hangs up after the last" do
      expect(client.read.scan("<prompt").size).to eq(1 + rounds)
    end
  end

  context "with a limit" do
    let(:rounds) { 3 }

    it "plays no more rounds than that, though the commands arrive together" do
      client.write("<c>wait\r\n" * 50)
      thread.join
      expect(session.world.round).to eq 3
    end
  end

  context "with a client that sends only blank lines" do
    let(:idle_seconds) { 0.2 }
    let(:rounds) { 2 }

    it "lets rounds pass" do
      begin
        client.write("\r\n") until thread.join(0.02)
      rescue Errno::EPIPE, Errno::ECONNRESET, Errno::ECONNABORTED
        thread.join
      end
      expect(session.world.round).to eq 2
    end
  end
end
