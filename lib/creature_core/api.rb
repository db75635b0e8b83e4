# frozen_string_literal: true

require_relative "lich/switch"

# A native core for Lich's creature module. docs/api.md describes these methods.
module CreatureCore
  autoload :EventBoard, File.expand_path("room/event_board", __dir__)
  autoload :Room, File.expand_path("room/room", __dir__)
  autoload :Standalone, File.expand_path("standalone/standalone", __dir__)
  autoload :Feed, File.expand_path("tools/feed", __dir__)

  Takeover.after_enable { EventBoard.attach if Surroundings.event_board? }

  class << self
    # Takes over in Lich, and otherwise defines those games' classes.
    def start(games, in_lich:)
      return unless in_lich || standalone? || usable?

      Surroundings.standalone = true unless in_lich
      return Takeover.start if !standalone? || (in_lich && Standalone.games.any?)

      Standalone.define(games)
      Takeover.start if Surroundings.parser_loaded?
    end

    # Whether the creature classes are the gem's own rather than Lich's.
    def standalone? = Surroundings.standalone?

    def status = standalone? ? Standalone.status.merge(Takeover.units_taken) : Takeover.status

    def enable = Switch.turn_on

    def disable
      Takeover.disable unless Switch.off?
      Room.unwrap_unused unless autoload?(:Room)
      nil
    end

    def rules = standalone? ? Standalone.rules : :lich

    def rules=(name)
      raise Error, "inside Lich the rules are those of Lich's own code, and cannot be set" unless standalone?

      Standalone.rules = name
    end

    # Puts back the rules and the clock afterwards. Inside Lich it raises, and changes nothing.
    def with_rules(name)
      before = rules
      self.rules = name
      begin
        yield
      ensure
        self.rules = before
        self.now = nil
      end
    end

    # The time that the gem's own classes go by: Time.now, unless a time has been set.
    def now = Loader.loaded? ? Native.now : Time.now

    def now=(time)
      raise Error, "inside Lich the clock is Lich's, and cannot be set" unless standalone?

      Native.pinned_time = time
    end

    def room(facade = nil) = Room.for(facade)

    # Loading the extension puts the native method in this one's place.
    unless method_defined?(:parse_assess_line)
      def parse_assess_line(text, ids, *nouns) = Loader.native && parse_assess_line(text, ids, *nouns)
    end

    private

    # An error in one of Lich's own files ends the player's game, with the reason only in a debug log.
    def usable?
      Loader.native
    rescue ExtensionError => e
      raise unless Surroundings.in_lich?

      Takeover.tell_player("#{e.message}. The gem has defined no creature classes.")
      false
    end
  end
end
