# frozen_string_literal: true

require_relative "../api"
require_relative "replay/play_time"
require_relative "replay/rooms"
require_relative "replay/summary"
require_relative "usage_error"

module CreatureCore
  # Plays a log's lines through a feed, and shows the part of it that was asked for.
  class Replay
    RULES = { current: "current (as Lich 5.23)", lich_5_20: "lich_5_20 (as Lich 5.20.1)" }.freeze

    def self.mixing(players) = "This mixes the logs of #{players}."

    # `options` are the command's. The feed must follow the log's clock.
    def initialize(console, options, feed, rules = RULES.fetch(CreatureCore.rules))
      @console = console
      @feed = feed
      @window = Window.new(options)
      @play_time = PlayTime.new
      @view = new_view(options, rules)
      @known_to_be_mixed = options[:mixed]
      feed.on_game { |game| @view.watch(game) }
      feed.before_time { |seconds| reach(seconds) }
      feed.on_prompt { |time| prompt(time) }
    end

    # The lines that follow are from that game, though they may not begin with a login. nil says nothing.
    def expect(game) = @feed.expect(game)

    def <<(line) = @feed.take(line)

    # Ends the log. The block gets its game, or nil, and may raise before the last of the view is printed.
    def finish
      game = @feed.finish
      yield game
      warning = @window.check
      @view.finish(@feed.time) unless @ended
      @view.selection.see(game, @feed.time) if game
      players = Feed::Player.several(@feed.players) unless @known_to_be_mixed
      notes = [*@feed.notes, (Replay.mixing(players) if players), warning, *@view.selection.notes]
      notes.compact.each { |line| @console.note(line) }
    end

    def close = @view.close

    private

    def new_view(options, rules)
      return Summary.new(@console, options, @feed, rules, @play_time) if options[:summary]

      (options[:events] ? Timeline : Rooms).new(@console, options, @feed, rules)
    end

    # The lines that are about to be applied may come after the window, and then the room is as it was at its end.
    def reach(seconds)
      @window.see(seconds)
      return if @ended

      @ended = @window.over?(seconds) && @window.met?
      @play_time.reach(seconds, @feed.logins, (@window.to if @ended))
      return unless @ended

      @feed.pass_time_to(@window.to)
      @view.finish(@window.to)
      @view.close
    end

    def prompt(time)
      unless @ended
        @window.open?(time || 0) ? @view.prompt(time) : @view.skip(time)
      end
      @view.selection.see(@feed.game, time)
    end
  end
end
