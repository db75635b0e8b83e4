# frozen_string_literal: true

require_relative "../feed"
require_relative "../login"

module CreatureCore
  class Replay
    # Inside a sandboxed Lich: gives a log's lines to that Lich's own parser, on the log's clock.
    class LichFeed < Feed
      # Only the thread that replays sees the log's time, so that the rest of Lich goes on as usual.
      module Clock
        def now(...) = Thread.current[:creature_core_log_time] || super
      end

      # Stands where the gem's own Markup does.
      class Parser
        attr_reader :moves

        def initialize(&on_prompt)
          @moves = 0
          @on_prompt = on_prompt
          @lich = Object.const_get(:Game) # the game's own subclass, which alone can mend its lines
        end

        def read(line)
          @moves += 1 if line.include?("<nav")
          text = "#{line.chomp}\r\n"
          cleaner = @lich.instance_variable_get(:@game_instance)
          text = cleaner.clean_serverstring(text) if cleaner.respond_to?(:clean_serverstring)
          @lich.__send__(:process_xml_data, Login.ignored_in(text)) if text
          line.scan(Feed::Detection::PROMPT_TIME).flatten.each { |time| @on_prompt.call(time.to_i) }
        end

        def wants_every_line? = true

        def damaged_lines = 0

        def finish; end
      end

      def initialize(game)
        Time.singleton_class.prepend(Clock)
        super(game: game.code, follow_clock: true)
      end

      def room_name = Heading.read(xml_data.room_title.to_s).first

      def target_id
        xml_data.current_target_id || xml_data.assess.to_a.find { |entry| entry[:self] }&.fetch(:target_id)
      end

      def moves = @markup.moves

      private

      def xml_data = Game.constant("XMLData")

      def new_markup(&) = Parser.new(&)

      def start_dialect(_game); end

      def pin_clock(time) = Thread.current[:creature_core_log_time] = time
    end
  end
end
