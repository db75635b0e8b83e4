# frozen_string_literal: true

require "io/wait"
require "socket"

module CreatureCore
  module Practice
    # Serves a Session to one Lich at a time, on loopback only.
    class Server
      LONGEST_COMMAND = 4096

      # How often it looks up from a silent client, in seconds.
      GLANCE = 0.1

      # The ways in which systems say that a client has gone. Windows says ECONNABORTED.
      GONE = [EOFError, Errno::ECONNABORTED, Errno::ECONNRESET, Errno::ENOTCONN, Errno::EPIPE, Errno::EPROTO,
              Errno::ETIMEDOUT].freeze

      # nil stops rounds from passing by themselves.
      attr_writer :idle_seconds

      # A round passes with each command, and `idle_seconds` after the last one and its roundtime.
      # The block gets everything that is sent.
      def initialize(session, port:, idle_seconds: 1, &on_stream)
        @session = session
        @idle_seconds = idle_seconds
        @on_stream = on_stream
        @handlers = {}
        @listener = TCPServer.new("127.0.0.1", port)
      rescue Errno::EADDRINUSE, Errno::EACCES => e
        raise Error, "cannot listen on port #{port}: #{e.message.partition("-").first.strip.downcase}"
      end

      # That command is no part of the game. The block runs in its turn among the others, on the server's thread.
      def on_command(text, &block) = @handlers[text] = block

      def port = @listener.addr[1]

      # Until the server is closed, or the world has had `rounds` rounds. After the last, the block
      # runs before the client is cut off.
      def run(rounds = nil, &at_last)
        @at_last = at_last
        @last_round = rounds || Float::INFINITY
        serve_next_client until over?
      rescue IOError
        raise unless @listener.closed?
      end

      def close = @listener.close

      private

      def over? = @listener.closed? || @session.world.round >= @last_round

      def serve_next_client
        client = @listener.accept
        serve(client)
      rescue *GONE
        nil # the next client finds the world as this one left it
      ensure
        client&.close
      end

      def serve(client)
        client.setsockopt(:TCP, :NODELAY, true)
        send_to(client, @session.login)
        @unread = String.new
        @free_at = clock
        commands(client).each { |text| play(client, text) unless over? } until over?
        @at_last&.call unless @listener.closed?
      end

      def play(client, text)
        return @handlers.fetch(text).call if @handlers.key?(text)

        round = @session.world.round
        stream = @session.command(text)
        roundtime = stream.include?("<roundTime") ? Wire::ROUNDTIME : 0
        tell_the_time(client) if roundtime.positive?
        send_to(client, stream)
        @free_at = clock + roundtime if @session.world.round > round
      end

      # The world's clock has jumped by a round. A script that read the roundtime before the next prompt
      # would wait that round out too.
      def tell_the_time(client) = client.write(Login.prompt(@session.world.time).sub("\n", "\r\n"))

      def commands(client)
        idle_seconds = @idle_seconds
        @free_at = clock unless idle_seconds
        patience = @free_at + (idle_seconds || GLANCE) - clock
        return ["wait"] if idle_seconds && patience <= 0
        return [] unless client.wait_readable(patience.clamp(0, GLANCE))

        *lines, rest = (@unread + client.readpartial(LONGEST_COMMAND)).split("\n", -1)
        @unread = rest[0, LONGEST_COMMAND]
        lines.map { |line| line.strip.delete_prefix("<c>") }.reject(&:empty?)
      end

      def clock = Process.clock_gettime(Process::CLOCK_MONOTONIC)

      def send_to(client, stream)
        @on_stream&.call(stream)
        client.write(stream.gsub("\n", "\r\n"))
      end
    end
  end
end
