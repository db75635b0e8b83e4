# frozen_string_literal: true

require "io/wait"
require "socket"

module CreatureCore
  module Practice
    # Serves a Session to one Lich at a time, on loopback only.
    class Server
      LONGEST_COMMAND = 4096

      # A round passes with each command, and after `idle_seconds` without one.
      def initialize(session, port:, idle_seconds: 1)
        @session = session
        @idle_seconds = idle_seconds
        @listener = TCPServer.new("127.0.0.1", port)
      rescue Errno::EADDRINUSE, Errno::EACCES => e
        raise Error, "cannot listen on port #{port}: #{e.message.partition("-").first.strip.downcase}"
      end

      def port = @listener.addr[1]

      # Until the server is closed, or the world has had `rounds` rounds.
      def run(rounds = nil)
        @last_round = rounds || Float::INFINITY
        serve(@listener.accept) until over?
      rescue IOError
        raise unless @listener.closed?
      end

      def close = @listener.close

      private

      def over? = @listener.closed? || @session.world.round >= @last_round

      def serve(client)
        client.setsockopt(:TCP, :NODELAY, true)
        send_to(client, @session.login)
        @unread = String.new
        commands(client).each { |text| send_to(client, @session.command(text)) } until over?
      rescue EOFError, Errno::ECONNRESET, Errno::EPIPE
        nil # the next client finds the world as this one left it
      ensure
        client.close
      end

      def commands(client)
        return ["wait"] unless client.wait_readable(@idle_seconds)

        *lines, rest = (@unread + client.readpartial(LONGEST_COMMAND)).split("\n", -1)
        @unread = rest[0, LONGEST_COMMAND]
        lines.map { |line| line.strip.delete_prefix("<c>") }.reject(&:empty?)
      end

      def send_to(client, stream) = client.write(stream.gsub("\n", "\r\n"))
    end
  end
end
