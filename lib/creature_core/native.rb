# frozen_string_literal: true

require_relative "patch"
require_relative "stock"

module CreatureCore
  # The few things that the C code asks of Ruby.
  module Native
    class << self
      def verdict(klass, object) = Stock.verdict(klass, object)

      # Shows a line through Lich's `respond`, or on standard output where there is none.
      def respond(speaker, line)
        speaker.respond_to?(:respond, true) ? speaker.__send__(:respond, line) : $stdout.puts(line)
      end

      # The combat tracker's setting for creatures that the bestiary has no hit points for.
      def tracker_hp(last_resort)
        tracker = ::Lich::Gemstone::Combat::Tracker
        setting = tracker.fallback_hp if tracker.respond_to?(:fallback_hp)
        setting&.>(0) ? setting : last_resort
      rescue StandardError
        last_resort
      end
    end
  end
end

CreatureCore::Patch.new.merge(CreatureCore.singleton_class, CreatureCore::Native::ParserMethods)
