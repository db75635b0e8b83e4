# frozen_string_literal: true

require_relative "../../lich/text"
require_relative "../../room/name_list"
require_relative "window"

module CreatureCore
  class Replay
    # The creatures that --creature asks for, and what each of its values has matched.
    class Selection
      MOST_NAMES = 200
      MOST_SHOWN = 8

      # One value: an id, or part of a name.
      class Term
        attr_reader :names

        def initialize(text)
          @text = Text.utf8(text).strip
          @id = @text[/\A#?(-?\d+)\z/, 1]&.to_i
          @words = Room::NameList.simplify(@text)
          @names = []
        end

        def match?(creature) = @id ? creature.id == @id : Text.utf8(creature.name.to_s).downcase.include?(@words)

        def saw(name, time)
          @names |= [name] if @names.size < MOST_NAMES
          @first ||= time
          @last = time
        end

        def outcome(known)
          return "--creature #{@text} matched nothing; #{advice(known)}" if names.empty?

          span = ", seen from #{Window.clock(@first)} to #{Window.clock(@last)}" if @first
          "--creature #{@text} matched #{listed(names)}#{span}."
        end

        private

        def advice(known)
          return "the log has no creatures." if known.empty?

          guess = Text.similar(@words, known + known.flat_map(&:split)).first
          guess ? "did you mean #{guess}?" : "the log has #{listed(known)}."
        end

        def listed(names)
          more = " and more" if names.size > MOST_SHOWN
          "#{names.first(MOST_SHOWN).join(", ")}#{more}"
        end
      end

      def initialize(texts)
        @terms = Array(texts).map { |text| Term.new(text) }
        @chosen = []
        @known = []
      end

      # One that has matched goes on matching while it stays, since a corpse can have another name.
      def include?(creature)
        @terms.empty? || @chosen.any? { _1.equal?(creature) } || @terms.any? { |term| term.match?(creature) }
      end

      # After each prompt.
      def see(game, time)
        return if @terms.empty?

        room = game.facade.in_room
        @chosen = room.select { |creature| include?(creature) }
        room.each do |creature|
          name = Text.utf8(creature.name) || "(unnamed)"
          @known |= [name] if @known.size < MOST_NAMES
          @terms.each { |term| term.saw(name, time) if term.match?(creature) }
        end
      end

      def notes = @terms.map { |term| term.outcome(@known) }
    end
  end
end
