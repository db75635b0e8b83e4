# frozen_string_literal: true

require_relative "api"
require_relative "replay/rooms"
require_relative "replay/summary"

module CreatureCore
  # Plays a log's lines through a feed, and shows the part of it that was asked for.
  class Replay
    RULES = { current: "current (as Lich 5.23)", lich_5_20: "lich_5_20 (as Lich 5.20.1)" }.freeze

    # `options` are the command's. The feed must follow the log's clock.
    def initialize(console, options, feed, rules = RULES.fetch(CreatureCore.rules))
      @console = console
      @feed = feed
      @window = Window.new(options)
      @view = view_for(options).new(console, options, feed, rules)
      feed.on_game { |game| @view.watch(game) }
      feed.before_time { |seconds| reach(seconds) }
      feed.on_prompt { |time| prompt(time) }
    end

    def <<(line) = @feed << line

    # Ends the log. The block gets its game, or nil, and may raise before the last of the view is printed.
    def finish
      yield @feed.finish
      problem = @window.problem
      raise @window.unreadable ? UsageError : Error, problem || "--from is later than --to" unless @window.met?

      @view.finish(@feed.time) unless @ended
      [*@feed.notes, problem].compact.each { |line| @console.note(line) }
    end

    def close = @view.close

    private

    def view_for(options)
      return Summary if options[:summary]

      options[:events] ? Timeline : Rooms
    end

    # The lines that are about to be applied come after the window, so the room is now as it was at its end.
    def reach(seconds)
      @window.see(seconds)
      return if @ended || !@window.over?(seconds) || !@window.met?

      @feed.pass_time_to(@window.to)
      @view.finish(@window.to)
      @view.close
      @ended = true
    end

    def prompt(time)
      return if @ended

      @window.open?(time || 0) ? @view.prompt(time) : @view.skip(time)
    end
  end
end
