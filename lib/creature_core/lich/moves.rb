# frozen_string_literal: true

require_relative "game"
require_relative "lich_api/method_ref"
require_relative "patching/patch_lock"

module CreatureCore
  # Lich's parser keeps its latest assess through a move, and no sign of which came first. So this notes, at each
  # move, the last row that the parser held. It replaces no method: the parser assigns a global, which Ruby can trace.
  module Moves
    SET_AT_EACH_MOVE = :$nav_seen

    class << self
      def parser
        found = Game.constant("XMLData")
        found if Game.constant(LichAPI::PARSER)&.then { found.is_a?(_1) }
      end

      # An assess that came before this may be from another room, and so does not count.
      def follow
        PatchLock.change do
          next if @tracer

          trace_var(SET_AT_EACH_MOVE, tracer = proc { note })
          note # second, so that no move falls between the two
          @tracer = tracer
        end
      end

      def stop
        untrace_var(SET_AT_EACH_MOVE, @tracer) if @tracer
        @tracer = nil
      end

      # [the parser's last row, an object that stands for this visit to the room, the rows of its latest assess]
      def this_visit(parser)
        @last ||= [visit(parser), nil] if @tracer # the parser is newer than the trace, which has seen no move
        visit, earlier = note
        rows = rows(parser).dup
        [rows.last, visit, rows.drop(rows.rindex { _1.equal?(earlier) }&.succ || 0)]
      end

      private

      # The parser makes this list anew at each move.
      def visit(parser) = parser.instance_variable_get(:@arrival_pcs)

      def rows(parser) = parser.instance_variable_get(:@assess).then { _1.is_a?(Array) ? _1 : [] }

      # If a move went unseen, every row so far is taken to be from before it.
      def note
        found = parser or return
        last_row = rows(found).last
        visit = visit(found)
        last = @last
        last && visit.equal?(last.first) ? last : @last = [visit, last_row]
      end
    end
  end
end
