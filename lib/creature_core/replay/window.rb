# frozen_string_literal: true

require_relative "moment"

module CreatureCore
  class Replay
    # The part of a log that --at, --from and --to ask for. It learns the log's span as the prompts go by.
    class Window
      def self.clock(seconds) = Time.at(seconds).strftime("%F %T %Z")

      # The log's first and last times, or nil.
      attr_reader :first, :last

      def initialize(options)
        @moments = options.slice(:at, :from, :to).transform_values { |text| Moment.new(text) }
        @spans = {}
      end

      def see(seconds)
        start_at(seconds) unless first
        @last = [last, seconds].compact.max
      end

      # Seconds since 1970, or nil for no limit.
      def from = @spans[:from]&.first

      def to = @spans[:at] ? [@spans[:at].first, first].max : @spans[:to]&.last

      # Whether there can be nothing to show, whatever the rest of the log holds.
      def hopeless? = unreadable || (first && @spans.values_at(:at, :to).compact.any? { |span| span.last < first })

      def open?(seconds) = !hopeless? && (from.nil? || seconds >= from) && !over?(seconds)

      def over?(seconds) = !to.nil? && seconds > to

      # Once the whole log has been seen: a line about a time that is no good, or nil.
      def problem
        if (moment = unreadable)
          return "cannot read the time #{moment.text.inspect}: " \
                 "use 21:04, 2026-10-15 21:04:05 or seconds since 1970; #{span}"
        end

        option, = @moments.find { |name, _| outside?(@spans[name]) }
        "--#{option} #{@moments[option].text} is outside the log; #{span}" if option
      end

      def unreadable = @moments.each_value.find { |moment| !moment.readable? }

      # Whether the log has any of the time that was asked for.
      def met?
        return @moments.empty? unless first

        !hopeless? && (from || first) <= [last, to].compact.min && !(@spans[:at] && outside?(@spans[:at]))
      end

      private

      def start_at(seconds)
        @first = seconds
        return if unreadable

        @moments.slice(:at, :from, :to).each do |name, moment|
          @spans[name] = moment.seconds(name == :to ? [seconds, from].compact.max : seconds)
        end
      end

      def outside?(span) = span.nil? || span.last < first || span.first > last

      def span = first ? "it runs from #{Window.clock(first)} to #{Window.clock(last)}" : "it has no prompt with a time"
    end
  end
end
