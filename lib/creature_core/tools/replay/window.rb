# frozen_string_literal: true

require_relative "moment"

module CreatureCore
  class Replay
    # The part of a log that --at, --from and --to ask for. It learns the log's span as the prompts go by.
    class Window
      # A clock time this long before the log starts is a round figure for that start.
      JUST_BEFORE = 3 * 3600
      HALF_A_DAY = Moment::DAY / 2

      def self.clock(seconds) = Time.at(seconds).strftime("%F %T %Z")

      # Whether the day that a clock time is on can depend on how long the log is.
      def self.needs_end?(options) = options[:from] && options.slice(:from, :to).any? { Moment.new(_2, 0).daily? }

      # The log's first and last times, or nil.
      attr_reader :first, :last

      # The option `ends` is the log's last time, if that could be read ahead.
      def initialize(options)
        @texts = options.slice(:at, :from, :to)
        @ends = options[:ends]
        @moments = {}
        @spans = {}
      end

      def see(seconds)
        start_at(seconds) unless first
        @last = seconds unless last && last > seconds
      end

      # Seconds since 1970, or nil for no limit.
      def from = @spans[:from]&.first

      def to = @spans[:at] ? [@spans[:at].first, first].max : @spans[:to]&.last

      def open?(seconds) = !@hopeless && (from.nil? || seconds >= from) && !over?(seconds)

      def over?(seconds) = !to.nil? && seconds > to

      # Whether the log has any of the time that was asked for.
      def met?
        return @texts.empty? unless first
        return false if @hopeless || (@spans[:at] && outside?(@spans[:at]))

        (from || first) <= [last, to].compact.min
      end

      # Once the whole log has been seen: raises if the times are no good, and returns any warning about them.
      def check
        start_at(Time.now.to_i, timed: false) unless first
        misuse = unreadable || ("--to #{text(:to)} is before --from #{text(:from)}" if backwards?(last))
        raise UsageError, "#{misuse}; #{span}" if misuse

        name = @texts.each_key.find { |option| !first || outside?(@spans[option]) } or return
        raise Error, "--#{name} #{text(name)} is outside the log; #{span}" unless met?

        "--#{name} #{text(name)} is #{name == :from ? "before the log starts" : "after the log ends"}; #{span}"
      end

      private

      def text(name) = @moments.fetch(name).text

      def start_at(seconds, timed: true)
        @first = seconds if timed
        @moments = @texts.transform_values { |text| Moment.new(text, seconds) }
        place(seconds) if timed && !unreadable
        @hopeless = unreadable || backwards?(@ends) || @spans.slice(:at, :to).any? { |_, span| span.last < seconds }
      end

      def place(start)
        @spans[:at] = @moments[:at].next_after(start) if @moments.key?(:at)
        @spans[:from] = opening(@moments[:from], start) if @moments.key?(:from)
        @spans[:to] = @moments[:to].next_after(from || start) if @moments.key?(:to)
      end

      # A clock time that has gone by when the log starts is the next day's only if the log goes on until then.
      def opening(moment, start)
        today = moment.on_day_of(start)
        upcoming = moment.next_after(start)
        start - today.first <= JUST_BEFORE || upcoming.first > (@ends || (start + HALF_A_DAY)) ? today : upcoming
      end

      # A --to that comes round only the next evening, when the log is over, was not meant that way.
      def backwards?(ends)
        return false unless from && @spans[:to]
        return true if to < from
        return false unless @moments[:to].daily? && ends

        to - from > HALF_A_DAY && to > ends && @moments[:to].on_day_of(from).last < from
      end

      def unreadable
        moment = @moments.each_value.find { !_1.on_day_of(first || 0) } or return
        "cannot read the time #{moment.text.inspect}: " \
          "use 21:04, 9pm, 2026-10-15, 2026-10-15 21:04:05 or seconds since 1970"
      end

      def outside?(span) = span.last < first || span.first > last

      def span = first ? "it runs from #{Window.clock(first)} to #{Window.clock(last)}" : "it has no prompt with a time"
    end
  end
end
