# frozen_string_literal: true

require_relative "../../room/room"
require_relative "../../room/hit_points"
require_relative "../../lich/text"
require_relative "selection"
require_relative "window"

module CreatureCore
  class Replay
    # What every way of showing a log shares. A view is told of each prompt, and prints what it will.
    class View
      attr_reader :selection

      # `rules` says in words whose behaviour is being followed, or is nil.
      def initialize(console, options, feed, rules)
        @console = console
        @options = options
        @feed = feed
        @rules = rules
        @selection = Selection.new(options[:creature])
      end

      def watch(game)
        @game = game
        @plain_data = Room::PlainData.new(game)
        check_hit_points if game.gemstone?
        @query = Room::Query.new(game, filters, nil)
      rescue ArgumentError => e
        raise UsageError, e.message
      end

      # A prompt before the window opens.
      def skip(_time); end

      def prompt(_time); end

      def finish(time) = prompt(time)

      def close; end

      private

      # Such a Lich counts damage from combat messages, which no replay reads.
      def check_hit_points
        names = Room::HitPoints::FILTERS.map(&:name)
        asked = @options.fetch(:filter, []).find { |filter| filter.delete_prefix("not_").start_with?(*names) }
        return if asked.nil? || Room::HitPoints.in_tags?(@game)

        raise UsageError, "--filter #{asked} needs hit points, which a Lich before 5.23 does not read from a log. " \
                          "Leave out --rules and --lich."
      end

      # `named=rat` is a keyword, and a keyword that is given twice has a list.
      def filters
        pairs, words = @options.fetch(:filter, []).map { _1.split(/\s*[=:]\s*/, 2) }.partition { _1.size == 2 }
        words + pairs.group_by(&:first).map { |key, given| keyword(key, given.map(&:last)) }
      end

      def keyword(key, values)
        raise UsageError, "--filter #{key}= needs a value" if values.any?(&:empty?)

        key.end_with?("hp_below") ? values.map { { key => Float(_1, exception: false) || _1 } } : { key => values }
      end

      def json? = @options[:format] == "json"

      def creatures = @query.to_a.select { |creature| wanted?(creature) }

      def wanted?(creature) = selection.include?(creature)

      def name_of(creature) = Text.utf8(creature.name) || "(unnamed)"

      def marked(name, id) = @feed.target_id&.to_i == id ? "#{name} [your target]" : name

      def room_name = Text.utf8(@feed.room_name)

      # The first line of text names the rules.
      def say(text)
        @console.say(@console.paint(Text.printable("Rules: #{@rules}"), :faint)) if @rules && !@started
        @started = true
        @console.say(Text.printable(text))
      end
    end
  end
end
