# frozen_string_literal: true

require "date"

require_relative "../../lich/text"

module CreatureCore
  class Replay
    # A time as a player gives it. One with no seconds stands for a whole minute, and a date for a whole day.
    class Moment
      DAY = 24 * 3600

      # No game's clock has shown less. In a real log, 2110 is someone's way of writing 21:10.
      EARLIEST = 100_000_000

      attr_reader :text

      # `start` is the log's first time, which supplies what the text leaves out.
      def initialize(text, start)
        @text = Text.utf8(text).strip
        @start = Time.at(start)
        @parts = number? ? {} : parse
      end

      # Whether it is a clock time, which comes round every day.
      def daily? = @parts.key?(:hour) && !@parts.key?(:mday)

      # Its seconds since 1970, as a Range, or nil if it cannot be read. A clock time is on the day of `time`.
      def on_day_of(time)
        return as_seconds if number?

        day = daily? ? Time.at(time, in: @parts[:offset]).to_date : date
        span(day) if day && @parts.fetch(:hour, 0) < 24 && @parts.key?(:zone) == !@parts[:offset].nil?
      rescue ArgumentError
        nil
      end

      # The first that is not over by that time, if there is a choice.
      def next_after(time)
        span = on_day_of(time)
        daily? && span.last < time ? tomorrow(span) : span
      end

      private

      def number? = text.match?(/\A\d+\z/)

      def as_seconds
        seconds = text.to_i
        seconds..seconds if seconds.zero? || seconds >= EARLIEST || @start.to_i < EARLIEST
      end

      # The local zone's name may be one that Ruby does not know, or takes for another country's.
      def parse
        seasons = [0, 120, 240].map { |days| @start + (days * DAY) }
        zones = seasons.to_h { |time| [" #{Text.utf8(time.zone)}", time.utc_offset] }
        zone, offset = zones.find { |name, _| text.end_with?(name) }
        zone ? Date._parse(text.delete_suffix(zone)).merge(zone:, offset:) : Date._parse(text)
      rescue ArgumentError
        {}
      end

      # With no year, it is the date that is nearest to the log.
      def date
        month, day = @parts.values_at(:mon, :mday)
        return unless month && day

        years = @parts[:year] ? [@parts[:year]] : (@start.year - 1)..(@start.year + 1)
        dates = years.filter_map { |year| Date.new(year, month, day) if Date.valid_date?(year, month, day) }
        dates.min_by { |date| (date - @start.to_date).abs }
      end

      def span(day)
        first = at(day, *@parts.values_at(:hour, :min, :sec))
        return first..(at(day + 1) - 1) unless @parts[:hour]

        first..(@parts[:sec] ? first : first + 59)
      end

      def at(day, hour = 0, minute = 0, second = 0)
        Time.new(day.year, day.month, day.day, hour, minute, second, @parts[:offset]).to_i
      end

      def tomorrow(span) = span(Time.at(span.first, in: @parts[:offset]).to_date + 1)
    end
  end
end
