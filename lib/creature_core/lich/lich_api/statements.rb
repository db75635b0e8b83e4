# frozen_string_literal: true

require_relative "method_ref"

module CreatureCore
  module LichAPI
    # Code that goes native inside a method that has changed around it.
    #
    # It is looked for in the modules whose names start with `home`: as an expression anywhere, or as a `run` of that
    # many of the method's own statements. `locals` are all the variables from outside itself that it uses.
    # `call` is the method of Native that replaces it. If that `gives` variables, nil from it ends the method.
    Statement = Struct.new(:digest, :home, :run, :locals, :call, :gives, keyword_init: true)

    # Of two that overlap, the first is used.
    STATEMENTS = {
      # sync_crtr_status: its two loops, and its last line.
      both_loops: { digest: "c91f96a81a128e4c", run: 2, locals: %i[attrs],
                    call: "apply_tag(self, attrs, CRTR_STATUS_FLAGS, CRTR_CLASSIFICATION_FLAGS)" },
      status_loop: { digest: "0223db83634a6b66", locals: %i[attrs],
                     call: "apply_statuses(self, attrs, CRTR_STATUS_FLAGS)" },
      flag_loop: { digest: "08415143270ea8a7", locals: %i[attrs],
                   call: "apply_classification(self, attrs, CRTR_CLASSIFICATION_FLAGS)" },
      tag_report: { digest: "adb4b29350007db6", run: 1, locals: %i[attrs], call: "report_tag(self, attrs)" },

      # What `targets` and `in_room` start with.
      roster_lookup: { digest: "88d1bcf725c19a7e", locals: [], call: "roster_creatures(self)" },

      # Where `register` and `[]` use the Hash. Left to Ruby, these would cost every method the index.
      creature_lookup: { digest: "b85cde650bd1810b", locals: %i[id], call: "creature_under(self, id)" },
      creature_store: { digest: "bddda3b196cbb2ba", locals: %i[id instance],
                        call: "store_creature(self, id, instance)" },

      # All of feed_assess after the name.
      assess_details: { digest: "320c9d4b8f724474", home: "Lich::DragonRealms::CreatureInstance",
                        run: 9, locals: %i[entry],
                        call: "apply_assess_details(self, entry)" },

      # All of 5.20.1's parse_assess_line but the Hash at its end.
      assess_row: { digest: "8e614d70d8db8f62", home: PARSER, run: 18, call: "read_assess_row(text, ids)",
                    locals: %i[text m name number status range rest target_number rm relation target is_self subject_id
                               target_id ids is_pc],
                    gives: %i[name subject_id number status relation target target_id target_number range is_self
                              is_pc] }
    }.transform_values { |facts| Statement.new(home: BASE, gives: [], **facts) }.freeze
  end
end
