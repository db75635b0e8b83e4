# frozen_string_literal: true

require_relative "error"
require_relative "extension"
require_relative "game"
require_relative "takeover"
require_relative "version"

# A native core for Lich's creature module. docs/api.md describes these methods.
module CreatureCore
  autoload :Feed, File.expand_path("feed", __dir__)
  autoload :Room, File.expand_path("room", __dir__)
  autoload :Standalone, File.expand_path("standalone", __dir__)

  class << self
    # What each of the gem's entry files runs.
    def start(games, in_lich:)
      @standalone = true unless in_lich
      return Takeover.start if !standalone? || (in_lich && Standalone.games.any?)

      Standalone.define(games)
      Takeover.start if Takeover.parser_loaded?
    end

    # Whether the creature classes are the gem's own rather than Lich's.
    def standalone? = @standalone || false

    def status = standalone? ? Standalone.status.merge(Takeover.findings) : Takeover.status

    def enable = Takeover.enable

    def disable = Takeover.disable

    def rules = standalone? ? Standalone.rules : :lich

    def rules=(name)
      raise Error, "inside Lich the rules are those of Lich's own code, and cannot be set" unless standalone?

      Standalone.rules = name
    end

    # The time that the gem's own classes go by: Time.now, unless a time has been set.
    def now = Extension.native.now

    def now=(time)
      raise Error, "inside Lich the clock is Lich's, and cannot be set" unless standalone?

      Native.pinned_time = time
    end

    def room(facade = nil) = Room.for(facade)

    # Loading the extension puts the native method in this one's place.
    unless method_defined?(:parse_assess_line)
      def parse_assess_line(text, ids) = Extension.native && parse_assess_line(text, ids)
    end
  end
end
