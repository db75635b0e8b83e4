# frozen_string_literal: true

module CreatureCore
  module Practice
    # What a zone says to commands. A reply is only words, so it changes nothing that a seed gives.
    class Replies
      # `game` is a Game's code, or nil for both.
      Reply = Struct.new(:words, :game, :lines, :mono)

      def initialize(entries)
        @replies = []
        entries.each { |entry| add(entry) }
      end

      # The reply to the most of a command's first words, or nil.
      def find(words, game)
        fitting = @replies.select { [nil, game.code].include?(_1.game) && words.first(_1.words.size) == _1.words }
        fitting.max_by { |reply| [reply.words.size, reply.game ? 1 : 0] }
      end

      private

      def add(entry)
        fields = entry.fields(%w[to say], %w[game mono])
        reply = Reply.new(fields[:to].text.downcase.split, fields[:game]&.one_of("game", %w[gs dr])&.to_sym,
                          fields[:say].texts, fields[:mono]&.boolean)
        entry.fail!("this command has a reply already") if @replies.any? { _1.to_a.first(2) == reply.to_a.first(2) }
        @replies << reply
      end
    end
  end
end
