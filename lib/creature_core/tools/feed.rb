# frozen_string_literal: true

require_relative "../api"

module CreatureCore
  # Turns the game's XML stream into calls on the creature module.
  class Feed
    # Lines without one of these cannot change a creature, and are not parsed at all.
    RELEVANT = /<(?:prompt|crtrStatus|nav|dropDownBox|settingsInfo|app\ |room>
                  |(?:comp|pushStream|clearStream|style|streamWindow)[^<>]*?id=.(?:room\ objs|assess|roomName|main))/x
    MOST_PLAYERS = 50

    # A Game, or nil while it is not known.
    attr_reader :game

    # The last prompt's time in seconds since 1970, or nil.
    attr_reader :time

    # How many lines of a login have come, and the Players that they named. Both run ahead of lines that are held.
    attr_reader :logins, :players

    # `game` is :gs or :dr, or nil to tell from the stream. With `follow_clock`, timers go by the
    # prompts' times (see CreatureCore.now=), and lines take effect when their prompt arrives.
    def initialize(game: nil, follow_clock: false)
      @fixed = !game.nil?
      @follow_clock = follow_clock
      @held = HeldLines.new
      @missing_tags = MissingTags.new
      @logins = 0
      @player = Player.new
      @players = []
      @markup = new_markup { |seconds| prompt(seconds) }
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

    # With `follow_clock`, the block gets each new time before the lines that lead up to it are applied.
    def before_time(&block)
      @before_time = block
    end

    # Lets timers run on to a time between two prompts.
    def pass_time_to(seconds) = pin_clock(Time.at(seconds))

    def damaged_lines = @markup.damaged_lines

    # The name of the player's room, and the id of the player's target. Each is nil until the stream has said.
    def room_name = @dialect&.place&.title

    def target_id = @dialect&.target_id

    # How often the player has moved.
    def moves = @dialect&.place&.moves

    # What the stream has lacked so far, as sentences.
    def notes = [*@missing_tags.note, *@dialect&.warning(@streams)]

    # Changes to that game, unless it is nil or the game was fixed.
    def expect(found)
      switch_to(found) unless @fixed || found.nil? || found == game
    end

    # Takes one or more whole lines.
    def <<(text)
      text = text.b unless text.encoding == Encoding::BINARY
      text.each_line { |line| take(line) }
      self
    end

    # The same for exactly one line, which is binary.
    def take(line)
      @streams ||= line.start_with?("<pushStream", "<popStream")
      relevant = RELEVANT.match?(line)
      notice(line) if relevant
      @missing_tags.see(line)
      return unless relevant || !@held.empty? || @markup.wants_every_line?

      game && !@follow_clock ? @markup.read(line) : hold(line, relevant)
    end

    # Ends one stream. What follows may be from the other game. Returns the game that this one was from.
    def finish
      release if game
      @markup.finish
      @held.take_all
      finished = game
      @game = nil unless @fixed
      finished
    end

    private

    def new_markup(&) = Markup.new(&)

    def start_dialect(game)
      @dialect = game.gemstone? ? GemStone.new(game) : DragonRealms.new(game)
      @markup.dialect = @dialect
    end

    def pin_clock(time) = CreatureCore.now = time

    def notice(line)
      login = Detection.login?(line)
      if game.nil?
        expect(Detection.from_anything(line))
      elsif login
        expect(Detection.from_login(line))
      end
      log_in(line) if login
    end

    def log_in(line)
      @logins += 1
      @missing_tags.start_again
      @player = @player.after(line, Detection.from_login(line) || game)
      @players = [*players, @player].uniq(&:parts).first(MOST_PLAYERS)
    end

    def switch_to(found)
      if game
        release
        @markup.finish
      end
      choose(found)
      @held.take_all.each { |line, relevant| hold(line, relevant) }
    end

    def choose(game)
      raise Error, "the #{game.name} creature module is not loaded" unless game.loaded?

      @game = game
      @driver = Room::Driver.new(game)
      start_dialect(game)
      @on_game&.call(game)
    end

    def hold(line, relevant)
      @held.add(line, relevant)
      if game
        release if @held.full? || !@follow_clock || (relevant && line.include?("<prompt"))
      else
        @held.drop_oldest while @held.full?
      end
    end

    # A prompt carries the time of what came before it, so the clock is set ahead of those lines.
    def release
      lines = @held.take_all
      last_line, = lines.last
      advance_clock(Detection.time(last_line)) if last_line
      lines.each { |line, relevant| @markup.read(line) if relevant || @markup.wants_every_line? }
    end

    def advance_clock(seconds)
      return if seconds.nil? || seconds == @time

      @before_time&.call(seconds)
      @time = seconds
      pass_time_to(seconds) if @follow_clock
    end

    def prompt(seconds)
      advance_clock(seconds)
      @driver.end_refresh
      @on_prompt&.call(@time)
    end
  end
end

# Last, since a part that came first would set off the autoload of this file.
require_relative "feed/detection"
require_relative "feed/dragonrealms"
require_relative "feed/gemstone"
require_relative "feed/held_lines"
require_relative "feed/markup"
require_relative "feed/missing_tags"
require_relative "feed/player"
