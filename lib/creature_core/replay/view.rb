# frozen_string_literal: true

require_relative "../room"
require_relative "../text"
require_relative "window"

module CreatureCore
  class Replay
    # What every way of showing a log shares. A view is told of each prompt, and prints what it will.
    class View
      # `rules` says in words whose behaviour is being followed.
      def initialize(console, options, feed, rules)
        @console = console
        @options = options
        @feed = feed
        @rules = rules
        @wanted = Text.utf8(options[:creature])&.strip&.downcase&.delete_prefix("#")
      end

      def watch(game)
        @game = game
        @plain_data = Room::PlainData.new(game)
        @query = Room::Query.new(game, @options.fetch(:filter, []), nil)
      rescue ArgumentError => e
        raise UsageError, e.message
      end

      # A prompt before the window opens.
      def skip(_time); end

      def prompt(_time); end

      def finish(time) = prompt(time)

      def close; end

      private

      def json? = @options[:format] == "json"

      def creatures = @query.to_a.select { |creature| wanted?(creature) }

      def wanted?(creature)
        return true unless @wanted
        return creature.id == @wanted.to_i if @wanted.match?(/\A-?\d+\z/)

        Text.utf8(creature.name.to_s).downcase.include?(@wanted)
      end

      def name_of(creature) = Text.utf8(creature.name) || "(unnamed)"

      def marked(name, id) = @feed.target_id&.to_i == id ? "#{name} [your target]" : name

      def room_name = Text.utf8(@feed.room_name)

      # The first line of text names the rules.
      def say(text)
        @console.say(@console.paint(Text.printable("Rules: #{@rules}"), :faint)) unless @started
        @started = true
        @console.say(Text.printable(text))
      end
    end
  end
end
