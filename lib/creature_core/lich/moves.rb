# frozen_string_literal: true

require_relative "game"
require_relative "lich_api/method_ref"
require_relative "patching/patch_lock"

module CreatureCore
  # Lich's parser keeps its latest assess through a move, and no sign of which came first. So this notes, at each
  # move, the last row that the parser held. It replaces no method: the parser assigns a global, which Ruby can trace.
  # A wrapper would come too late, since a script may make its first query after both.
  module Moves
    SET_AT_EACH_MOVE = :$nav_seen

    class << self
      def parser
        parser_class = Game.constant(LichAPI::PARSER) or return
        found = Game.constant("XMLData")
        found if found.is_a?(parser_class)
      end

      # An assess that came before this may be from another room, and so does not count.
      def follow
        PatchLock.change do
          next if @tracer

          tracer = proc { note_arrival }
          trace_var(SET_AT_EACH_MOVE, tracer)
          note_arrival # second, so that no move falls between the two
          @tracer = tracer
        end
      end

      def stop
        untrace_var(SET_AT_EACH_MOVE, @tracer) if @tracer
        @tracer = nil
      end

      # [the parser's last row, an object that stands for this visit to the room, the rows of its latest assess]
      def this_visit(parser)
        @arrival ||= [visit(parser), nil] if @tracer # the parser is newer than the trace, which has seen no move
        visit, row_before_arrival = note_arrival
        rows = rows(parser).dup
        position = rows.rindex { |row| row.equal?(row_before_arrival) }
        [rows.last, visit, position ? rows.drop(position + 1) : rows]
      end

      private

      # The parser makes this list anew at each move.
      def visit(parser) = parser.instance_variable_get(:@arrival_pcs)

      def rows(parser)
        list = parser.instance_variable_get(:@assess)
        list.is_a?(Array) ? list : []
      end

      # Returns [this visit, the last row before it]. If a move went unseen, every row so far counts as before it.
      def note_arrival
        found = parser or return
        last_row = rows(found).last
        visit = visit(found)
        arrival = @arrival
        return arrival if arrival && visit.equal?(arrival.first)

        @arrival = [visit, last_row]
      end
    end
  end
end
