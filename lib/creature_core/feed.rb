# frozen_string_literal: true

require_relative "api"
require_relative "feed/detection"
require_relative "feed/dragonrealms"
require_relative "feed/gemstone"
require_relative "feed/markup"

module CreatureCore
  # Turns the game's XML stream into calls on the creature module, as Lich's parser does.
  class Feed
    # Lines without one of these cannot change a creature, and are not parsed at all.
    RELEVANT = /<(?:prompt|crtrStatus|nav|dropDownBox|settingsInfo|app )|id=.(?:room objs|assess)/
    PROMPT_TIME = /<prompt time=["'](\d{1,11})["']/
    MOST_HELD_BYTES = 4 << 20

    # A Game, or nil while it is not known.
    attr_reader :game

    # The last prompt's time in seconds since 1970, or nil.
    attr_reader :time

    # `game` is :gs or :dr, or nil to tell from the stream. With `follow_clock`, timers go by the
    # prompts' times (see CreatureCore.now=), and lines take effect when their prompt arrives.
    def initialize(game: nil, follow_clock: false)
      @fixed = !game.nil?
      @follow_clock = follow_clock
      @held = []
      @held_bytes = 0
      @markup = Markup.new { |seconds| prompt(seconds) }
      choose(Game.find(game)) if game
    end

    # The block gets the game whenever that is settled, before any of its lines are applied.
    def on_game(&block)
      @on_game = block
      yield game if game
    end

    # The block gets each prompt's time, once everything before that prompt is applied.
    def on_prompt(&block)
      @on_prompt = block
    end

    def damaged_lines = @markup.damaged_lines

    # Takes one or more whole lines.
    def <<(text)
      text = text.b unless text.encoding == Encoding::BINARY
      (text.index("\n") || text.size) >= text.size - 1 ? take(text) : text.each_line { |line| take(line) }
      self
    end

    # Ends one stream. What follows may be from the other game. Returns the game that this one was from.
    def finish
      release if game
      @markup.finish
      unload
      game.tap { @game = nil unless @fixed }
    end

    private

    def take(line)
      return unless !@held.empty? || relevant?(line)

      detect(line) unless @fixed
      game && !@follow_clock ? @markup.read(line) : hold(line)
    end

    def relevant?(line) = @markup.unfinished? || RELEVANT.match?(line)

    def detect(line)
      found = game ? Detection.from_login(line) : Detection.from_anything(line)
      return if found.nil? || found == game

      release if game
      choose(found)
      unload.each { |earlier| hold(earlier) }
    end

    def choose(game)
      raise Error, "the #{game.name} creature module is not loaded" unless game.loaded?

      @game = game
      @markup.dialect = (game.gemstone? ? GemStone : DragonRealms).new(game)
      @on_game&.call(game)
    end

    def hold(line)
      @held << line
      full = (@held_bytes += line.bytesize + 64) > MOST_HELD_BYTES
      if game
        release if full || !@follow_clock || line.include?("<prompt")
      else
        @held_bytes -= @held.shift.bytesize + 64 while @held_bytes > MOST_HELD_BYTES
      end
    end

    # A prompt carries the time of what came before it, so the clock is set ahead of those lines.
    def release
      lines = unload
      advance_clock(lines.last&.slice(PROMPT_TIME, 1)&.to_i)
      lines.each { |line| @markup.read(line) if relevant?(line) }
    end

    def unload
      @held_bytes = 0
      @held.tap { @held = [] }
    end

    def advance_clock(seconds)
      return if seconds.nil? || seconds == @time

      @time = seconds
      CreatureCore.now = Time.at(seconds) if @follow_clock
    end

    def prompt(seconds)
      advance_clock(seconds)
      Room.roster_complete(game)
      @on_prompt&.call(@time)
    end
  end
end
