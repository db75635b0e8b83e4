# frozen_string_literal: true

require "date"

module CreatureCore
  class Replay
    # A time as a player gives it. One with no seconds stands for a whole minute.
    class Moment
      CLOCK = /(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))? ?(?<half>[ap]m)?/i
      FORM = /\A(?:(?<date>\d{4}-\d\d-\d\d)[ T])?#{CLOCK}\z/

      attr_reader :text

      def initialize(text)
        @text = text.strip
        @parts = FORM.match(@text.b)
      end

      def readable? = epoch? || (!@parts.nil? && clock_valid? && date_valid?)

      # Its seconds since 1970, as a Range. A clock time is taken on the first day when it is not before `start`.
      def seconds(start)
        return text.to_i..text.to_i if epoch?
        return on(*date) if date.any?

        first_day = Time.at(start).to_date
        [first_day, first_day + 1].map { |day| on(day.year, day.month, day.day) }.find { |span| span.last >= start }
      end

      private

      def epoch? = text.b.match?(/\A\d{1,11}\z/)

      def date = @parts[:date].to_s.split("-").map(&:to_i)

      def date_valid? = date.empty? || Date.valid_date?(date[0], date[1], date[2])

      def clock_valid?
        hours = @parts[:half] ? 1..12 : 0..23
        hours.cover?(@parts[:hour].to_i) && @parts[:minute].to_i < 60 && @parts[:second].to_i < 60
      end

      def hour
        given = @parts[:hour].to_i
        if @parts[:half]
          (given % 12) + (@parts[:half].casecmp?("pm") ? 12 : 0)
        else
          given
        end
      end

      def on(year, month, day)
        first = Time.local(year, month, day, hour, @parts[:minute].to_i, @parts[:second].to_i).to_i
        first..(@parts[:second] ? first : first + 59)
      end
    end
  end
end
