# frozen_string_literal: true

require_relative "../patching/overrides"
require_relative "../patching/patch"

module CreatureCore
  # The few things that the C code asks of Ruby.
  module Native
    class << self
      def inlinable(klass) = Overrides.inlinable(klass)

      def may_index?(klass) = Overrides.may_index?(klass)

      # [the balance or nil, the rest of the status]
      def cut_balance(status, pattern)
        balance = status[pattern, 1]
        [balance, balance ? status.sub(pattern, "") : status]
      end

      def without(pattern, text) = text.sub(pattern, "")

      def ask_roster(host) = host.current_room_ids.filter_map { |id| host[id] }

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

CreatureCore::Patch.new.merge(CreatureCore.singleton_class, CreatureCore::Native::GemMethods)
